import { CodedError } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import { backgroundWorkOf, stopBackgroundWork, todosOf } from '../../../../kit/dsh/node/background-work.ts'
import { conversationLine } from '../../conversation-line.ts'
import { workView } from '../panel/views.ts'
import type { CommandSpec, Invocation, Verb } from './command.ts'
import { worktreeLine } from './worktree.ts'

const TODO_MARKS: Record<string, string> = { completed: '✓', in_progress: '→' }

const headed = (heading: string, lines: string[]): string[] => (lines.length > 0 ? [heading, ...lines] : [])

const list: Verb = async ({ core, situation, t }) => {
  const { conversationId } = situation
  const { team, worktrees } = await workView(core, situation)
  const work = backgroundWorkOf(core.ctx, conversationId).map(
    ({ id, label, status }) => `- ${id} · ${t.states[status]} · ${oneLine(label, 80)}`,
  )
  const members = team?.members.map((member) =>
    conversationLine(`${member.name} · ${t.team.memberStatuses[member.status]}`, member.conversationId),
  )
  const board = team?.tasks.map((task) => `- ${task.id} · ${oneLine(task.title, 80)} · ${t.team.taskState(task)}`)
  const lines = [
    ...(team?.isPaused ? [t.problem(t.team.paused)] : []),
    ...headed(t.heading(t.team.members), members ?? []),
    ...headed(t.heading(t.team.tasks), board ?? []),
    ...headed(
      t.heading(t.team.worktrees),
      worktrees.map((worktree) => worktreeLine(worktree, t)),
    ),
    ...headed(t.background, work),
    ...headed(
      t.todos,
      todosOf(core.ctx, conversationId).map((todo) => `${TODO_MARKS[todo.status] ?? '○'} ${todo.content}`),
    ),
  ]
  return lines.length > 0 ? lines : t.noTasks
}

/** A job, a subagent, a member by its name, or a task of the board by its number. */
async function stop({ core, situation, t, argument: id }: Invocation): Promise<string> {
  const { conversationId, ownerId } = situation
  const { team } = await workView(core, situation)
  const task = team?.tasks.find((each) => String(each.id) === id)
  const member = team?.members.find(({ name }) => name === (task?.status === 'working' ? task.owner : id))
  if (backgroundWorkOf(core.ctx, conversationId).some((work) => work.id === id && work.status === 'running')) {
    stopBackgroundWork(core.ctx, conversationId, id)
  } else if (member) await core.teams?.stop(ownerId, member.name, true)
  else if (task) await core.teams?.stopTask(ownerId, task.id)
  else throw new CodedError('not-found', t.noSuchTask(id))
  return t.stopping(id)
}

export const tasks: CommandSpec = { hint: '[stop <id or member>]', verbs: { '': list, list, stop } }
