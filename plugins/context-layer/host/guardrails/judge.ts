import { homedir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import { turnEntryPoints } from '../../../../kit/dsh/node/entry-points.ts'
import { serverOfTool } from '../../../../kit/dsh/node/masks.ts'
import { isPlanning, rightsOf } from '../../../../kit/dsh/node/standing.ts'
import type { GatedCall, Pass } from '../../../../kit/dsh/node/tool-gate.ts'
import type { Grant } from '../../state.ts'
import type { Config } from '../config/configs.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import { outsideWorktrees } from '../config/paths.ts'
import { isSameGrant } from '../config/project-rights.ts'
import type { Core } from '../core.ts'
import type { Situation } from '../situation.ts'
import { roleOf } from '../teams/roles.ts'
import { MERGE_TOOL } from '../teams/tools.ts'
import { footprintOf, type Footprint } from './footprint.ts'
import { guardedAmong } from './guarded-files.ts'
import { hitsRead } from './matching.ts'
import { askingModeOf } from './modes.ts'
import type { Offers } from './offers.ts'
import type { Anchors } from './patterns.ts'
import { inWords, refusalOf, refusalWithout } from './reasons.ts'
import { ruleName } from './rule.ts'
import { loadAnalyser } from './shell/index.ts'
import { verdictOn, type Case } from './verdict.ts'

export function anchorsOf({ project }: Config, workspace: string): Anchors {
  // In a worktree, this is the top of that worktree.
  const top = resolve(workspace, relative(outsideWorktrees(workspace), project ?? workspace))
  return { home: homedir(), roots: [...new Set([project ?? workspace, workspace, top])] }
}

/** Gathers the facts of a call, and carries out the verdict. Throws what the model is to hear if it may not run. */
export async function judge(core: Core, offers: Offers, call: GatedCall): Promise<Pass> {
  const { conversationId, escalation } = call
  const situation = await core.situationOf(conversationId)
  const workspace = situation.workspace ?? process.cwd()
  const known = call.effect.kind === 'unknown' ? await core.mcp?.effectOf(situation, call.tool) : undefined
  const footprint = await footprintOf(call.tool, known ?? call.effect, workspace)
  const { permission, cannotAsk } = rightsOf(core.ctx, conversationId)
  const { tool, subject, folder } = footprint
  const grant: Grant = { tool, subject, folder, escalation: escalation && `${permission} > ${escalation.sandbox}` }
  const facts = await caseOf(
    core,
    situation,
    call,
    footprint,
    situation.grants.some((given) => isSameGrant(given, grant)),
  )
  const verdict = verdictOn(facts)

  if (verdict.action === 'refuse') throw new CodedError('refused', refusalOf(verdict.reason))
  if (escalation && cannotAsk && permission !== 'full-access') {
    throw new CodedError('refused', refusalWithout(cannotAsk, 'The call asks for a wider sandbox.'))
  }
  const mayBeGranted = verdict.action === 'ask' ? verdict.isRepeatable : escalation !== undefined
  if (mayBeGranted && situation.project) offers.open(call, situation.project, grant)
  if (verdict.action === 'ask') {
    const consent = await call.ask(inWords(verdict.reason, core.language, escalation))
    if (consent !== 'allowed') throw new CodedError('refused', refusalWithout(consent, inWords(verdict.reason, 'en')))
  }
  return { mayEscalate: verdict.action === 'ask' || facts.isGranted, mayShow: searchFilter(facts, workspace) }
}

async function caseOf(
  core: Core,
  situation: Situation,
  call: GatedCall,
  footprint: Footprint,
  isGranted: boolean,
): Promise<Case> {
  const { conversationId, project, settings, choices, faults } = situation
  const workspace = situation.workspace ?? process.cwd()
  const off = switchedOff(choices, 'rule')
  const isRemote = (): boolean => core.assembler.isRemote(turnEntryPoints(core.ctx, conversationId))
  const analyse = call.effect.kind === 'shell' ? await loadAnalyser(call.effect.dialect) : undefined
  const anchors = anchorsOf(situation, workspace)
  const { permission } = rightsOf(core.ctx, conversationId)
  return {
    footprint,
    anchors,
    isGranted,
    rules: situation.rules
      .flatMap(({ rules }) => rules)
      .filter((rule) => off.length === 0 || !off.includes(ruleName(rule))),
    mode: askingModeOf(core, situation),
    isPlanning: footprint.mutation !== undefined && isPlanning(core.ctx, conversationId),
    mindsDanger: settings.askOnDanger && permission !== 'full-access',
    passesReadOnly: permission === 'read-only' && serverOfTool(call.tool) !== undefined,
    guarded: guardedAmong(footprint.writes.flat(), core.paths, project, isRemote),
    role:
      footprint.mutation && call.tool !== MERGE_TOOL && core.teams
        ? await roleOf(core, core.teams, conversationId)
        : undefined,
    fault: faults[0],
    spellsOutDanger: ({ pattern = '' }) => {
      const example = pattern.replace(/:\*$/, ' *').replaceAll('*', 'x')
      return analyse?.(example, { cwd: workspace, home: anchors.home }).commands.some(({ danger }) => danger) ?? false
    },
  }
}

/** A search must not show what reading would not. A rule that the user has just been asked about no longer counts. */
function searchFilter({ footprint: { aspect, reads }, rules, anchors }: Case, workspace: string): Pass['mayShow'] {
  const [start] = reads
  const [named] = start ?? []
  if (aspect !== 'read' || !start || !named) return undefined
  const hiding = rules.filter(
    (rule) => rule.effect !== 'allow' && rule.aspect === 'read' && !start.some((path) => hitsRead(rule, path, anchors)),
  )
  if (hiding.length === 0) return undefined
  return (path) => {
    const inner = relative(named, resolve(workspace, path))
    return !start.some((root) => hiding.some((rule) => hitsRead(rule, join(root, inner), anchors)))
  }
}
