// What the host, the settings card and the resident window say to each other.
import Type from 'typebox'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'

/** For the command line. */
export const residentInputs = { toggle: Type.Object({}) }

export type ResidentApi = ApiOf<typeof residentInputs>

/** For the window alone. */
export const windowInputs = {
  opened: Type.Object({ at: Type.Number(), isByHotkey: Type.Boolean() }),
  openInMain: Type.Object({ conversationId: Type.String({ pattern: '^[\\w-]+$' }) }),
  openLink: Type.Object({ url: Type.String({ pattern: '^(https?://|mailto:)' }) }),
}

export type WindowApi = ApiOf<typeof windowInputs>

export type TrayLabels = Record<'title' | 'show' | 'openHost' | 'quit', string>

/** The window's page has this as the global `sidekick`, and the host calls it over the DevTools pipe. */
export interface WindowControl {
  /** `linkUrl` holds the credential. Resolves once the page has heard from the host. */
  start: (linkUrl: string) => Promise<TrayLabels>
  show: () => Promise<void>
  toggle: (isByHotkey: boolean) => Promise<void>
}
