import type { Locator } from 'playwright-core'

export function hasFocus(field: Locator): Promise<boolean> {
  return field.evaluate((element) => element === document.activeElement)
}
