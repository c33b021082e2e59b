/** The key code that browsers report while an input method has the keyboard. */
const IME_KEY_CODE = 229

/** Safari ends composition before the Enter that confirmed it, and only the key code still tells. */
export function belongsToInputMethod(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE
}

/** Where an arrow, Home or End key moves in a list that wraps around. Undefined for any other key. */
export function indexAfterKey(key: string, index: number, count: number, axis: 'row' | 'column'): number | undefined {
  const [back, forward] = axis === 'row' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown']
  if (key === back) return (Math.max(index, 0) + count - 1) % count
  if (key === forward) return (index + 1) % count
  if (key === 'Home') return 0
  return key === 'End' ? count - 1 : undefined
}

export function isAppleDevice(): boolean {
  return /Mac|iPhone|iPad/.test(navigator.userAgent)
}

/** As this keyboard labels it. */
export function withAlt(key: string | number): string {
  return `${isAppleDevice() ? '⌥' : 'Alt+'}${key}`
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches
}
