import { messageOf } from '../../../../kit/base/errors.ts'
import type { Glance, MemoryChange, MemoryView, RulesView, WorkView } from '../../state.ts'
import { faultsToShow } from '../config/configs.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { Core } from '../core.ts'
import { modeOf } from '../guardrails/modes.ts'
import { recall, scopesOf } from '../memory/lookup.ts'
import type { Situation } from '../situation.ts'
import { teamView } from '../teams/view.ts'
import { Worktrees } from '../worktrees/worktrees.ts'

const FACTS_SHOWN = 100
const CHANGES_SHOWN = 20

/** Those that wait come first, whichever project they are for, since a headless run has no page of its own. */
export async function changesFor({ memory }: Core, { project }: Situation): Promise<MemoryChange[]> {
  const changes = await memory.journal.all()
  const isHere = (change: MemoryChange): boolean => change.project === undefined || change.project === project
  return [
    ...changes.filter(({ state }) => state === 'waiting'),
    ...changes.filter((change) => change.state !== 'waiting' && isHere(change)).slice(0, CHANGES_SHOWN),
  ]
}

export async function memoryView(core: Core, situation: Situation, query: string): Promise<MemoryView> {
  const { memory, paths } = core
  const scopes = scopesOf(situation.project).map(async (where): Promise<MemoryView['scopes'][number]> => {
    const view = { scope: where.scope, file: paths.memory(where.project), total: 0, facts: [] }
    try {
      const found = await recall(memory, [where], query, FACTS_SHOWN)
      return { ...view, total: (await memory.list(where.project)).facts.length, facts: found.map(({ text }) => text) }
    } catch (error) {
      return { ...view, fault: messageOf(error) }
    }
  })
  const journal = await changesFor(core, situation).then(
    (changes) => ({ changes }),
    (error: unknown) => ({ changes: [], fault: messageOf(error) }),
  )
  return { scopes: await Promise.all(scopes), ...journal }
}

export function rulesView(core: Core, situation: Situation): RulesView {
  const { files, grants } = situation
  const shown = files.map((file) => ({ ...file, rules: file.rules.map(({ effect, text }) => ({ effect, text })) }))
  const ofOtherFiles = faultsToShow(situation).filter((fault) => !files.some(({ path }) => fault.startsWith(path)))
  return { mode: modeOf(core, situation), files: shown, grants, faults: ofOtherFiles }
}

export async function workView(core: Core, { ownerId, workspace }: Situation): Promise<WorkView> {
  const repository = await Worktrees.of(workspace).catch(() => undefined)
  return {
    team: core.teams && (await teamView(core, core.teams, ownerId)),
    worktrees: (await repository?.list()) ?? [],
  }
}

export async function glanceAt(core: Core, situation: Situation): Promise<Glance> {
  const { settings, choices, isAssistant, files, conversationId } = situation
  // The panel's memory tab is where a broken journal is reported.
  const changes = await core.memory.journal.all().catch(() => [])
  const team = core.teams && (await teamView(core, core.teams, situation.ownerId).catch(() => undefined))
  const layers = await core.assembler.assemble(core.assembler.occasion(situation, 'desktop'))
  return {
    mode: modeOf(core, situation),
    showsWidgets: settings.widgets && !isAssistant && !switchedOff(choices, 'layer').includes('widgets'),
    unseenChanges: changes.filter((change) => change.isUnseen && change.conversationId === conversationId),
    apps: core.mcp?.apps.in(conversationId) ?? [],
    waitingMembers:
      team?.members.filter((member) => member.status === 'waiting' && member.conversationId !== conversationId) ?? [],
    attention: [
      ...(team?.isPaused ? (['team'] as const) : []),
      ...(faultsToShow(situation).length > 0 || files.some(({ untrusted }) => untrusted)
        ? (['permissions'] as const)
        : []),
      ...(changes.some(({ state }) => state === 'waiting') ? (['memory'] as const) : []),
      ...((await core.mcp?.needsAttention(situation)) ? (['servers'] as const) : []),
      ...(layers.some(({ fault }) => fault) ? (['context'] as const) : []),
    ],
  }
}
