// What a file inside a workspace may do before the user has trusted it.
import { ASKING_MODES } from '../../constants.ts'
import type { ContextSettings } from '../../settings.ts'
import type { RuleFile } from './rule-file.ts'

type Key = keyof ContextSettings

/** Splits a file into what only tightens `base`, and the rest in words. */
export function tighteningPart(
  { rules, settings }: RuleFile,
  base: ContextSettings,
): { part: RuleFile; rest: string[] } {
  const given = Object.entries(settings) as [Key, ContextSettings[Key]][]
  const loosening = given.filter(([key, value]) => loosens(key, value, base))
  return {
    part: {
      rules: rules.filter(({ effect }) => effect !== 'allow'),
      settings: Object.fromEntries(given.filter((setting) => !loosening.includes(setting))),
    },
    rest: [
      ...rules.filter(({ effect }) => effect === 'allow').map(({ text }) => `allow ${text}`),
      ...loosening.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
    ],
  }
}

function loosens(key: Key, value: ContextSettings[Key], base: ContextSettings): boolean {
  // Finding a tool's version runs it.
  if (Array.isArray(value)) return value.some((tool) => !base.extraCliTools.includes(tool))
  if (typeof value === 'string') return ASKING_MODES.indexOf(value) < ASKING_MODES.indexOf(base.mode)
  return value !== base[key] && value !== (key === 'askOnDanger')
}
