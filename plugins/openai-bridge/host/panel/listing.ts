import type { ConversationEntry } from '../../../../kit/dsh/node/catalogue.ts'
import type { ConversationGroup } from '../../protocol.ts'

/** The first screen has this many of the newest conversations, whichever workspaces they are in. */
const FIRST_ROWS = 30

export interface ListingRequest {
  query: string
  shown: Record<string, number>
  /** Shown however old they are, since they carry a badge. */
  active: string[]
}

const folded = (text: string): string => text.normalize('NFKC').toLowerCase()

/** `all` holds each workspace's conversations, newest first. A title matches if it has every word of the query. */
export function listingOf(all: Map<string, ConversationEntry[]>, request: ListingRequest): ConversationGroup[] {
  const words = folded(request.query).split(/\s+/).filter(Boolean)
  const matches = ({ title }: ConversationEntry): boolean => words.every((word) => folded(title).includes(word))
  const groups = [...all].map(([workspaceId, entries]) => ({ workspaceId, entries: entries.filter(matches) }))
  const newest = groups
    .flatMap(({ entries }) => entries.slice(0, FIRST_ROWS))
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .slice(0, FIRST_ROWS)
  const always = new Set([...newest.map(({ id }) => id), ...request.active])
  return groups
    .filter(({ workspaceId, entries }) => entries.length > 0 || (workspaceId !== '' && words.length === 0))
    .sort((a, b) => (b.entries[0]?.updatedAt ?? 0) - (a.entries[0]?.updatedAt ?? 0))
    .map(({ workspaceId, entries }) => ({
      workspaceId,
      total: entries.length,
      conversations: entries.filter(({ id }, index) => always.has(id) || index < (request.shown[workspaceId] ?? 0)),
    }))
}
