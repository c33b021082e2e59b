import { CodedError } from '../../../../kit/base/errors.ts'
import { partsOf } from '../../../../kit/ui/shortcut.ts'

const NAMES = { ctrl: 'Ctrl', meta: 'Command', alt: 'Alt', shift: 'Shift' }

/** A shortcut as Chromium writes it. Throws for one that Chromium does not bind. */
export function acceleratorOf(shortcut: string, isApple: boolean): string {
  if (shortcut.trim() === '') return ''
  const { held, key } = partsOf(shortcut, isApple)
  const isAltGr = held.includes('alt') && (held.includes('ctrl') || held.includes('meta'))
  if (isAltGr || (held.includes('meta') && !isApple) || !/^([a-z0-9]|space)$/.test(key))
    throw new CodedError('bad-hotkey', `The browser cannot bind ${shortcut}.`)
  // On a Mac, Chromium reads "Ctrl" as Command.
  const names = { ...NAMES, ...(isApple && { ctrl: 'MacCtrl' }) }
  const modifiers = Object.entries(names).flatMap(([modifier, name]) => (held.includes(modifier) ? name : []))
  return [...modifiers, key === 'space' ? 'Space' : key.toUpperCase()].join('+')
}
