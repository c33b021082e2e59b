// The decision about one tool call. Pure.
import type { AskingMode } from '../../state.ts'
import type { Role } from '../teams/roles.ts'
import type { Footprint } from './footprint.ts'
import { allowsCommand, covers, hits, isExactly } from './matching.ts'
import type { Anchors } from './patterns.ts'
import { matchesWordByWord } from './patterns.ts'
import type { Rule } from './rule.ts'
import type { DangerKind, ShellCommand } from './shell/analysis.ts'

export interface Case {
  footprint: Footprint
  rules: Rule[]
  anchors: Anchors
  mode: AskingMode
  isPlanning: boolean
  /** Under full access, and where the user has switched the check off, only a catastrophe counts. */
  mindsDanger: boolean
  /** The conversation is read-only, and the sandbox has no hold on this tool. */
  passesReadOnly: boolean
  /** The user has allowed exactly this for good. */
  isGranted: boolean
  /** A file that it writes which is ours to guard. */
  guarded?: { kind: 'state' | 'rules' | 'memory'; path: string }
  /** What its place in a team keeps it from changing. */
  role?: Role
  /** Why the rules are not all known. */
  fault?: string
  /** Whether the pattern of a rule that allows is itself a dangerous command, so that the user has seen the danger. */
  spellsOutDanger: (rule: Rule) => boolean
}

export type Reason =
  | { kind: 'deny-rule' | 'ask-rule' | 'plan' | 'fault' | 'state' | 'rules' | 'memory' | Role; detail: string }
  | { kind: 'danger' | 'catastrophe'; detail: string; danger: DangerKind }
  | { kind: 'default' | 'custom' | 'read-only'; detail: string }

/** `isRepeatable` says whether "always" is on offer. */
export type Verdict = { action: 'allow' } | { action: 'refuse' | 'ask'; reason: Reason; isRepeatable?: boolean }

export function verdictOn(given: Case): Verdict {
  const { footprint, rules, anchors, mode, guarded, fault } = given
  const { commands, mutation, subject, tool, isTalk } = footprint
  const hitBy = (effect: Rule['effect']): Rule | undefined =>
    rules.find((rule) => rule.effect === effect && hits(rule, footprint, anchors))
  const allowed = rules.filter(({ effect }) => effect === 'allow')

  const denying = hitBy('deny')
  if (denying) return { action: 'refuse', reason: { kind: 'deny-rule', detail: denying.text } }
  if (guarded?.kind === 'state') return { action: 'refuse', reason: { kind: 'state', detail: guarded.path } }
  if (given.isPlanning && mutation) return { action: 'refuse', reason: { kind: 'plan', detail: mutation } }
  // A coordinator may run a command that is not known to write, since tests and builds are such.
  const isCheck = given.role === 'coordinator' && footprint.aspect === 'command' && footprint.writes.length === 0
  if (given.role && mutation && !isCheck) return { action: 'refuse', reason: { kind: given.role, detail: mutation } }

  const catastrophe = dangerAmong(commands.filter(({ danger }) => danger?.isCatastrophic))
  if (catastrophe) return { action: 'ask', reason: { kind: 'catastrophe', ...catastrophe } }
  if (fault && !isTalk) return { action: 'ask', reason: { kind: 'fault', detail: fault } }
  if (guarded) return { action: 'ask', reason: { kind: guarded.kind, detail: guarded.path } }
  if (given.isGranted) return { action: 'allow' }

  const ask = (reason: Reason): Verdict => ({ action: 'ask', reason, isRepeatable: true })
  const asking = hitBy('ask')
  if (asking) return ask({ kind: 'ask-rule', detail: asking.text })
  const isKnowinglyAllowed = (command: ShellCommand): boolean =>
    allowed.some(
      (rule) =>
        isExactly(rule, footprint) ||
        (allowsCommand(rule, command) && matchesWordByWord(rule, command.text) && given.spellsOutDanger(rule)),
    )
  const danger =
    given.mindsDanger && dangerAmong(commands.filter((command) => command.danger && !isKnowinglyAllowed(command)))
  if (danger) return ask({ kind: 'danger', ...danger })

  if (given.passesReadOnly && mutation && !hitBy('allow')) return ask({ kind: 'read-only', detail: tool })
  if (mode === 'acceptEdits' || isTalk || (mode === 'default' && !mutation)) return { action: 'allow' }
  const acting = commands.filter(({ isReadOnly }) => !isReadOnly).map(({ text }) => text)
  const detail = acting.join('; ') || subject || tool
  return covers(allowed, footprint, anchors, mode === 'custom') ? { action: 'allow' } : ask({ kind: mode, detail })
}

function dangerAmong([command]: ShellCommand[]): { detail: string; danger: DangerKind } | undefined {
  return command?.danger && { detail: command.text, danger: command.danger.kind }
}
