import type { HistoryPage } from '../../../../kit/dsh/node/history.ts'

/** The host's latest turns, after the older ones that the page already has. If a gap lies between, those are dropped. */
export function withKnownTurns(known: HistoryPage | undefined, latest: HistoryPage): HistoryPage {
  const firstId = latest.transcript[0]?.id
  const overlap = known?.transcript.findIndex(({ id }) => id === firstId) ?? -1
  if (!known || overlap < 0) return { transcript: latest.transcript, hasOlder: latest.hasOlder }
  return { transcript: [...known.transcript.slice(0, overlap), ...latest.transcript], hasOlder: known.hasOlder }
}
