// Shortcuts as people write them: "Alt+Q", "mod + shift + k". Mod is Cmd on Apple devices and Ctrl elsewhere.

import type { Dispose } from '../base/observable.ts'
import { isAppleDevice } from './keys.ts'

const MODIFIERS = { ctrl: 'ctrlKey', alt: 'altKey', shift: 'shiftKey', meta: 'metaKey' } as const
const ALIASES: Record<string, string> = { control: 'ctrl', option: 'alt', cmd: 'meta', command: 'meta' }

// JSON Schema patterns have no flag for letter case.
const anyCase = (words: string[]): string => words.join('|').replace(/[a-z]/g, (c) => `[${c}${c.toUpperCase()}]`)
const HELD = anyCase(['ctrl', 'alt', 'meta', 'mod', ...Object.keys(ALIASES)])
const SHIFT = anyCase(['shift'])

/** Empty, or a letter, digit, function key or Space with at least one modifier besides Shift. */
export const SHORTCUT_PATTERN = `^ *((${SHIFT} *\\+ *)?(${HELD}) *\\+ *((${HELD}|${SHIFT}) *\\+ *)*([A-Za-z0-9]|[Ff][0-9]{1,2}|${anyCase(['space'])}) *)?$`

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | (typeof MODIFIERS)[keyof typeof MODIFIERS]>

/** In lower case, with each modifier as ctrl, alt, shift or meta. */
export function partsOf(shortcut: string, isApple: boolean): { held: string[]; key: string } {
  const aliases: Record<string, string> = { ...ALIASES, mod: isApple ? 'meta' : 'ctrl' }
  const words = shortcut.toLowerCase().replaceAll(' ', '').split('+')
  return { held: words.slice(0, -1).map((word) => aliases[word] ?? word), key: words.at(-1) ?? '' }
}

export function matchesShortcut(shortcut: string, press: KeyPress, isApple: boolean): boolean {
  const { held, key } = partsOf(shortcut, isApple)
  const sameModifiers = Object.entries(MODIFIERS).every(([name, flag]) => press[flag] === held.includes(name))
  return held.length > 0 && sameModifiers && keyOf(press) === key
}

/** Option+Q types "œ" on a Mac, and an input method hides the letter; the key's position decides then. */
function keyOf({ key, code }: KeyPress): string {
  return (/^([a-z0-9]|F\d+)$/i.test(key) ? key : code.replace(/^(Key|Digit)/, '')).toLowerCase()
}

/** `shortcut` is asked for at each key, so that a changed setting applies at once. */
export function onShortcut(shortcut: () => string, action: () => void): Dispose {
  const listener = (event: KeyboardEvent): void => {
    if (event.repeat || !matchesShortcut(shortcut(), event, isAppleDevice())) return
    if (document.querySelector('[aria-modal="true"]')) return
    event.preventDefault()
    action()
  }
  addEventListener('keydown', listener, true)
  return () => removeEventListener('keydown', listener, true)
}
