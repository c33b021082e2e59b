// Carries the tabs and their drafts over a reload. Questions and answers come back from the host.
import { isObject, tryParseJson } from '../../../kit/base/json.ts'
import { withStorage } from '../../../kit/ui/browser-storage.ts'
import type { PaneState } from './pane-state.ts'

const KEY = 'dsh-sidekick/quote-ask'
const FORMAT_VERSION = 1

export interface StoredPane {
  state: PaneState
  drafts: Record<string, string>
}

/** Returns what `stashPane` left, and removes it. So nothing is in the browser's storage while the page is open. */
export function takeStashedPane(): StoredPane | undefined {
  return withStorage('sessionStorage', (storage) => {
    const stored = tryParseJson(storage.getItem(KEY) ?? '')
    storage.removeItem(KEY)
    return isObject(stored) && stored.version === FORMAT_VERSION ? (stored.pane as StoredPane) : undefined
  })
}

export function stashPane(pane: StoredPane): void {
  if (pane.state.tabs.length === 0) return
  withStorage('sessionStorage', (storage) => storage.setItem(KEY, JSON.stringify({ version: FORMAT_VERSION, pane })))
}
