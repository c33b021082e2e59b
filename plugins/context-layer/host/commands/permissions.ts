// /sandbox and /rules.
import { CodedError } from '../../../../kit/base/errors.ts'
import { setPermission } from '../../../../kit/dsh/node/controls.ts'
import type { Permission } from '../../../../kit/dsh/node/permissions.ts'
import { rightsOf } from '../../../../kit/dsh/node/standing.ts'
import { wordAmong } from '../../../../kit/store/hand-edited.ts'
import { MODES, RULE_LEVELS } from '../../constants.ts'
import type { RuleEffect } from '../../state.ts'
import { modeOf, setMode } from '../guardrails/modes.ts'
import { parseRule, ruleName } from '../guardrails/rule.ts'
import { atTheComputer, type CommandSpec, type Invocation, type Verb } from './command.ts'

const PERMISSIONS = new Map<string, Permission>([
  ['read-only', 'read-only'],
  ['workspace-write', 'workspace-write'],
  ['on', 'workspace-write'],
  ['full-access', 'full-access'],
  ['danger-full-access', 'full-access'],
  ['off', 'full-access'],
])

const SANDBOX_HINT = `[read-only | workspace-write | full-access | ${MODES.join(' | ')}]`

async function currentMode({ core, situation: { conversationId }, t }: Invocation): Promise<string> {
  return t.mode(modeOf(core, await core.situationOf(conversationId)), rightsOf(core.ctx, conversationId).permission)
}

const switchTo: Verb = async (invocation) => {
  const { core, situation, t, argument, isRemote } = invocation
  const [permission, mode] = [PERMISSIONS.get(argument.toLowerCase()), wordAmong(MODES, argument)]
  if (isRemote && (permission === 'full-access' || mode === 'bypassPermissions'))
    throw new CodedError('no-full-access', t.notFromAfar)
  if (permission) await setPermission(core.ctx, situation.conversationId, permission)
  else if (mode) await setMode(core, situation.conversationId, mode)
  else throw new CodedError('invalid', t.usage(`/sandbox ${SANDBOX_HINT}`))
  return currentMode(invocation)
}

const showMode: Verb = async (invocation) => [await currentMode(invocation), invocation.t.aboutSandbox]

export const sandbox: CommandSpec = {
  hint: SANDBOX_HINT,
  verbs: { '': showMode, show: showMode, switch: switchTo },
  otherwise: switchTo,
}

const showRules: Verb = ({ situation: { files, grants }, t }) => [
  ...files.flatMap(({ level, path, rules: listed, untrusted, fault }) => [
    t.ruleFile(level, path),
    ...(fault ? [t.problem(fault)] : []),
    ...listed.map((rule) => `- ${ruleName(rule)}`),
    ...(untrusted ? [t.untrusted(untrusted.lines, untrusted.hash.slice(0, 16))] : []),
  ]),
  ...(grants.length > 0 ? [t.grants, ...grants.map(({ tool, subject }) => `- ${tool} ${subject}`)] : []),
]

function adder(effect: RuleEffect): Verb {
  return async ({ core, situation, t, argument }) => {
    const [, first = '', rest = ''] = /^(\S+)(?:\s+([^(][^]*))?$/.exec(argument) ?? []
    const level = wordAmong(RULE_LEVELS, first)
    const rule = parseRule(effect, level ? rest : argument)
    await core.configs.editRule(situation, level ?? 'user', rule, true)
    return t.added(ruleName(rule), level ?? 'user')
  }
}

const remove: Verb = async ({ core, situation, t, argument }) => {
  const found = situation.files.flatMap(({ level, rules: listed }) =>
    listed.filter((rule) => rule.text === argument || ruleName(rule) === argument).map((rule) => ({ level, rule })),
  )
  if (found.length === 0) throw new CodedError('not-found', t.noSuchRule(argument))
  for (const { level, rule } of found)
    await core.configs.editRule(situation, level, parseRule(rule.effect, rule.text), false)
  return found.map(({ level, rule }) => t.removed(ruleName(rule), level))
}

const trust: Verb = async (invocation) => {
  const { core, situation, t, argument } = invocation
  if (argument === '') return showRules(invocation)
  await core.configs.trust(situation, argument)
  return t.trusted
}

export const rules: CommandSpec = {
  hint: '[allow|ask|deny [user|project|local] <rule> | remove <rule> | trust <code>]',
  verbs: {
    '': showRules,
    list: showRules,
    allow: adder('allow'),
    ask: adder('ask'),
    deny: adder('deny'),
    remove,
    trust: atTheComputer(trust),
  },
}
