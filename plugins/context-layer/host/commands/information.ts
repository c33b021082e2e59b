// The commands that mainly tell: /help and /status.
import { modelKey } from '../../../../kit/dsh/model-key.ts'
import { listCommands } from '../../../../kit/dsh/node/commands.ts'
import { inspect } from '../../../../kit/dsh/node/controls.ts'
import { currentModel } from '../../../../kit/dsh/node/model-choices.ts'
import { rightsOf } from '../../../../kit/dsh/node/standing.ts'
import type { CapabilityKind } from '../../state.ts'
import { faultsToShow } from '../config/configs.ts'
import { modeOf } from '../guardrails/modes.ts'
import { capabilitiesOf } from '../panel/capabilities.ts'
import { memoryView } from '../panel/views.ts'
import type { CommandSpec, Verb } from './command.ts'

const showHelp: Verb = async ({ core, situation, t }) => {
  const translated = new Map(Object.entries(t.descriptions))
  const commands = await listCommands(core.ctx, situation.conversationId)
  return commands.map(
    ({ name, hint, description }) => `/${name}${hint ? ` ${hint}` : ''} — ${translated.get(name) ?? description}`,
  )
}

export const help: CommandSpec = { verbs: { '': showHelp } }

const showStatus: Verb = async ({ core, situation, t }) => {
  const { conversationId: id, workspace = '', files } = situation
  const { items } = await capabilitiesOf(core, id)
  const on = (kind: CapabilityKind): string[] =>
    items.flatMap((item) => (item.kind === kind && item.isOn !== false ? [item.name] : []))
  const estimate = items.reduce((sum, { kind, tokens }) => (kind === 'cli' ? sum : sum + tokens), 0)
  const { used = estimate, window } = inspect(core.ctx, id)?.context ?? {}
  const { scopes } = await memoryView(core, situation, '')
  const problems = [
    ...Object.entries(core.state.get().faults).map((fault) => fault.join(': ')),
    ...faultsToShow(situation),
  ]
  return [
    t.model(modelKey(await currentModel(core.ctx, id))),
    t.mode(modeOf(core, situation), rightsOf(core.ctx, id).permission),
    t.workspace(workspace),
    t.context(used, window),
    t.layers(on('layer')),
    t.counts({
      tools: on('tool').length,
      skills: on('skill').length,
      servers: on('server').length,
      rules: on('rule').length,
    }),
    t.facts(scopes.map(({ total }) => total)),
    ...files.flatMap(({ path, untrusted }) => (untrusted ? [t.problem(t.untrustedFile(path))] : [])),
    ...[...problems, ...items.flatMap(({ fault }) => fault ?? [])].map(t.problem),
  ]
}

export const status: CommandSpec = { verbs: { '': showStatus } }
