import { randomUUID } from 'node:crypto'
import { CodedError } from '../../../../kit/base/errors.ts'
import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { guardrailsOf } from '../../../../kit/contracts/guardrails.ts'
import { createConversation, loadConversation, setPlanning } from '../../../../kit/dsh/node/controls.ts'
import { ensureWorkspace } from '../../../../kit/dsh/node/workspaces.ts'
import type { ContextApi } from '../../protocol.ts'
import { createAssistantFiles } from '../assembler/assistant.ts'
import type { Core } from '../core.ts'
import { setMode } from '../guardrails/modes.ts'
import { parseRule } from '../guardrails/rule.ts'
import { Manager } from '../mcp/manager.ts'
import { checkedFact } from '../memory/memory.ts'
import { viewOf } from '../packages/installer.ts'
import type { Situation } from '../situation.ts'
import { WorktreeManager } from '../worktrees/manager.ts'
import { capabilitiesOf } from './capabilities.ts'
import { glanceAt, memoryView, rulesView, workView } from './views.ts'

export async function loadSituation(core: Core, conversationId: string): Promise<Situation> {
  await loadConversation(core.ctx, conversationId)
  return core.situationOf(conversationId)
}

export function panelCalls(core: Core): Handlers<ContextApi> {
  const { ctx, paths, choices, configs, memory, packages, installer } = core
  const manager = (situation: Situation): Manager => new Manager(core, situation)
  /** A call about one conversation, which is loaded first. */
  const about =
    <Input extends { conversationId: string }, Result>(handle: (situation: Situation, input: Input) => Result) =>
    async (input: Input): Promise<Awaited<Result>> =>
      await handle(await loadSituation(core, input.conversationId), input)
  return {
    setLanguage: ({ language }) => void (core.language = language),
    openAssistant: async ({ title }) => {
      await createAssistantFiles(paths)
      const id = `session-${randomUUID()}`
      await createConversation(ctx, id, { workspaceId: await ensureWorkspace(ctx, paths.realAssistant, title) })
      return id
    },
    glance: about((situation) => glanceAt(core, situation)),

    capabilities: about(({ conversationId }) => capabilitiesOf(core, conversationId)),
    setSwitch: about(({ ownerId }, { kind, name, isOn }) => choices.setSwitch(ownerId, kind, name, isOn)),
    setInstructions: about(({ ownerId }, { instructions }) => choices.update(ownerId, () => ({ instructions }))),

    memory: about((situation, { query }) => memoryView(core, situation, query)),
    changeFact: about(async ({ conversationId, project }, { scope, added, removed }) => {
      if (removed !== undefined && !(await memory.knows(scope === 'user' ? undefined : project, removed))) {
        throw new CodedError('changed', 'The file has changed since it was shown')
      }
      const edit = { added: added === undefined ? undefined : checkedFact(added), removed }
      await memory.change({ ...edit, conversationId, project: scope === 'user' ? undefined : project, by: 'user' })
    }),
    reviewChange: ({ id, verdict }) => memory.review(id, verdict),

    rules: about((situation) => rulesView(core, situation)),
    setMode: about(({ conversationId }, { mode }) => setMode(core, conversationId, mode)),
    setPlanning: ({ conversationId, isPlanning }) => setPlanning(ctx, conversationId, isPlanning),
    editRule: about((situation, { level, effect, rule, isPresent }) =>
      configs.editRule(situation, level, parseRule(effect, rule), isPresent),
    ),
    trust: about((situation, { hash }) => configs.trust(situation, hash)),
    revoke: about(({ project = '' }, { grant }) => configs.rights.setGrant(project, grant, false)),
    mayAllowAlways: ({ conversationId, ref }) => guardrailsOf(ctx)?.mayAllowAlways(conversationId, ref) ?? false,
    allowAlways: ({ conversationId, ref }) => guardrailsOf(ctx)?.allowAlways(conversationId, ref),

    servers: about((situation) => manager(situation).view()),
    switchServer: about((situation, { id, key, isOn }) => manager(situation).setSwitch(id, key, isOn)),
    restartServer: about((situation, { id }) => manager(situation).restart(id)),
    signIn: about((situation, { id }) => manager(situation).signIn(id)),
    signOut: about((situation, { id }) => manager(situation).signOut(id)),
    serverText: about((situation, { name }) => manager(situation).entryText(name)),
    saveServer: about((situation, { name, text, replaced }) => manager(situation).save(name, text, replaced)),
    appPage: ({ id }) => core.runningMcp.apps.page(id, core.runningMcp.pool),
    appCall: ({ id, name, input }) => {
      const { conversationId, server } = core.runningMcp.apps.get(id)
      return core.runningMcp.bridge.callForPage(conversationId, `mcp__${server.name}__${name}`, input)
    },

    packages: about(async ({ workspace }) => ({
      packages: (await packages.all()).map(viewOf),
      skillProblems: (await core.skills.find(workspace)).problems,
    })),
    stagePackage: about(({ workspace }, { source }) => installer.stage(source, workspace)),
    stageUpdate: ({ id }) => installer.stageUpdate(id),
    settleInstall: ({ code, isConfirmed }) => (isConfirmed ? installer.confirm(code) : installer.discard(code)),
    switchPackage: ({ id, isOn }) => packages.setSwitch(id, isOn),
    uninstall: ({ id }) => packages.uninstall(id),

    work: about((situation) => workView(core, situation)),
    setCoordinating: about(({ ownerId }, { isOn }) =>
      core.teams?.change(ownerId, (team) => (team.isCoordinating = isOn)),
    ),
    stopMember: about(({ ownerId }, { name }) => core.teams?.stop(ownerId, name, true)),
    openWorktree: about(async (situation, { name }) => (await WorktreeManager.of(core, situation)).open(name)),
    mergeWorktree: about(
      async (situation, { name }) => (await (await WorktreeManager.of(core, situation)).merge(name)).length > 0,
    ),
    removeWorktree: about(async (situation, { name, mayLoseIgnored }) =>
      (await WorktreeManager.of(core, situation)).remove(name, mayLoseIgnored),
    ),
  }
}
