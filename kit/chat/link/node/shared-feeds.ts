import type { Feed } from './feed.ts'
import type { FeedSource } from './hub.ts'

interface Share<State, Event> {
  feed: Promise<Feed<State, Event>>
  lifetime: AbortController
  users: number
}

/** Lets several hubs publish one feed for each key, which lives until the last of them has let go. */
export function sharedFeeds<State, Event>(source: FeedSource<State, Event>): FeedSource<State, Event> {
  const shares = new Map<string, Share<State, Event>>()
  return (key, signal) => {
    const lifetime = new AbortController()
    const share = shares.get(key) ?? { feed: source(key, lifetime.signal), lifetime, users: 0 }
    shares.set(key, share)
    share.users++
    signal.addEventListener('abort', () => {
      if (--share.users > 0) return
      shares.delete(key)
      share.lifetime.abort()
    })
    return share.feed
  }
}
