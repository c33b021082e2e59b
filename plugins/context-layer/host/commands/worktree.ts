import { hasCode, messageOf } from '../../../../kit/base/errors.ts'
import { conversationLine } from '../../conversation-line.ts'
import type { WorktreeView } from '../../state.ts'
import { listOf } from '../worktrees/changes.ts'
import { WorktreeManager } from '../worktrees/manager.ts'
import type { CommandSpec, Invocation, Verb } from './command.ts'
import type { CommandTexts } from './texts.ts'

const CONFIRMATION = ' confirm'

export function worktreeLine(worktree: WorktreeView, t: CommandTexts): string {
  return `- ${worktree.name} · ${t.team.worktreeState(worktree)}`
}

const managing =
  (act: (manager: WorktreeManager, invocation: Invocation) => ReturnType<Verb>): Verb =>
  async (invocation) =>
    act(await WorktreeManager.of(invocation.core, invocation.situation), invocation)

const list = managing(async ({ worktrees }, { t }) => {
  const lines = (await worktrees.list()).map((each) => worktreeLine(each, t))
  return lines.length > 0 ? lines : t.team.noWorktrees
})

export const worktree: CommandSpec = {
  hint: '[list | prune | create | open | merge | remove <name>]',
  verbs: {
    '': list,
    list,
    create: managing(async ({ worktrees }, { core, t, argument: name }) => {
      await worktrees.create(name)
      core.changed()
      return t.worktreeMade(name, worktrees.workspaceIn(name))
    }),
    open: managing(async (manager, { argument: name }) => conversationLine(name, await manager.open(name))),
    merge: managing(async (manager, { t, argument: name }) => t.merged(listOf(await manager.merge(name)))),
    remove: managing(async (manager, { t, argument }) => {
      const isConfirmed = argument.endsWith(CONFIRMATION)
      const name = isConfirmed ? argument.slice(0, -CONFIRMATION.length) : argument
      try {
        await manager.remove(name, isConfirmed)
        return t.worktreeRemoved(name)
      } catch (error) {
        if (!hasCode(error, 'has-ignored')) throw error
        return [messageOf(error), t.confirmRemoval(`/worktree remove ${name}${CONFIRMATION}`)]
      }
    }),
    prune: managing(async (manager, { t }) => {
      const lines: string[] = []
      for (const { name } of await manager.worktrees.list()) {
        lines.push(await manager.remove(name, false).then(() => t.worktreeRemoved(name), messageOf))
      }
      return lines.length > 0 ? lines : t.team.noWorktrees
    }),
  },
}
