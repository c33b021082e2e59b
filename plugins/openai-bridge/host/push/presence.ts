import { PRESENCE_MS } from '../../constants.ts'

/** Two missed reports and some slack. A page that goes to sleep cannot always say so. */
const FRESH_MS = 2.5 * PRESENCE_MS

/** Which conversations someone is looking at. An open connection does not count: only a visible page's word does. */
export class Presence {
  readonly #screens = new Map<string, { conversationId?: string; at: number }>()

  note(screen: string, conversationId: string | undefined): void {
    this.#screens.set(screen, { conversationId, at: Date.now() })
  }

  isOnScreen(id: string): boolean {
    return [...this.#screens.values()].some(
      ({ conversationId, at }) => conversationId === id && Date.now() - at < FRESH_MS,
    )
  }
}
