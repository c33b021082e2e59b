import { PRESENCE_MS } from '../../constants.ts'
import type { Panel } from '../panel.ts'

/** Tells the bridge which conversation is on screen, so that no notification is sent about it. */
export function reportPresence({ call, screen, isOnline }: Panel): void {
  const report = (): void => {
    const conversationId = document.hidden ? undefined : screen.get()?.conversation.id
    // The next report makes up for one that is lost.
    if (isOnline.get()) call('shows', { conversationId }).catch(() => undefined)
  }
  screen.subscribe(report)
  isOnline.subscribe(report)
  document.addEventListener('visibilitychange', report)
  setInterval(() => document.hidden || report(), PRESENCE_MS)
}
