// The format of rules.json, and of a project's sidekick.json and sidekick.local.json.
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { JsonObject } from '../../../../kit/base/json.ts'
import { keysOutside, parseRoot, setAt, spellingIn, valueIn } from '../../../../kit/store/hand-edited.ts'
import { sectionIn, valuesOf } from '../../../../kit/store/settings-format.ts'
import { RULE_EFFECTS } from '../../constants.ts'
import { contextSettings, type ContextSettings } from '../../settings.ts'
import type { RuleEffect } from '../../state.ts'
import { parseRule, type Rule } from '../guardrails/rule.ts'

const VERSION = 1
const MAX_RULES = 5000
const OVERRIDABLE = Object.keys(contextSettings.properties).filter(
  (key) => key !== 'enabled' && key !== 'mcpIdleSeconds',
)

export const EMPTY_RULE_FILE = `{\n  "version": ${VERSION}\n}\n`

export interface RuleFile {
  rules: Rule[]
  settings: Partial<ContextSettings>
  /** About the first line that is not a rule. The others still count. */
  fault?: string
}

/** Throws an error that names the fault. An unknown key is one, since a misspelt "deny" would deny nothing. */
export function parseRuleFile(text: string): RuleFile {
  const root = parseRoot(text, VERSION)
  const section = sectionIn(root, 'settings')
  refuseOtherKeys(root, ['version', '$schema', 'settings', ...RULE_EFFECTS])
  refuseOtherKeys(section, OVERRIDABLE)
  const given = Object.entries(valuesOf(section, contextSettings, 'settings'))
  const settings = Object.fromEntries(given.filter(([key]) => (valueIn(section, key) ?? null) !== null))
  const file: RuleFile = { rules: [], settings }
  for (const effect of RULE_EFFECTS) {
    for (const written of listIn(root, effect)) {
      try {
        file.rules.push(parseRule(effect, written))
      } catch (error) {
        file.fault ??= messageOf(error)
      }
    }
  }
  return file
}

/** Adds or removes one rule, and keeps the rest as it is written. */
export function editRuleFile(text: string, { effect, text: rule }: Rule, isPresent: boolean): string {
  const root = parseRoot(text, VERSION)
  const key = spellingIn(root, effect)
  const list = listIn(root, effect)
  const index = list.findIndex((other) => other.trim() === rule)
  if (isPresent === index >= 0) return text
  if (isPresent) return list.length > 0 ? setAt(text, [key, 0], rule) : setAt(text, [key], [rule])
  return editRuleFile(
    list.length > 1 ? setAt(text, [key, index], undefined) : setAt(text, [key], []),
    parseRule(effect, rule),
    false,
  )
}

function listIn(root: JsonObject, effect: RuleEffect): string[] {
  const list = valueIn(root, effect) ?? []
  if (!Array.isArray(list) || !list.every((rule) => typeof rule === 'string')) {
    throw new CodedError('invalid', `${effect} must be a list of rules, such as ["Bash(git push *)"]`)
  }
  if (list.length > MAX_RULES) throw new CodedError('too-large', `${effect} has more than ${MAX_RULES} rules`)
  return list
}

function refuseOtherKeys(object: JsonObject, known: string[]): void {
  const [other] = keysOutside(object, known)
  if (other === undefined) return
  throw new CodedError('invalid', `"${other}" is not one of: ${known.filter((key) => key !== '$schema').join(', ')}`)
}
