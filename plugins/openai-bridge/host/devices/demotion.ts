import type { Context } from '../../../../kit/dsh/context.ts'
import { demoteQueued } from '../../../../kit/dsh/node/inbox.ts'
import type { Holders } from './holders.ts'

/** What a device or a key has queued loses its rights with it, however that comes about. */
export function demoteQueues(ctx: Context, holders: Holders): void {
  let before = holders.all
  holders.revision.subscribe(() => {
    // A file that cannot be read for a moment revokes nobody.
    if (holders.fault) return
    for (const { id, level } of before) {
      const now = holders.find(id)?.level
      if (!now) demoteQueued(ctx, id, 'remove')
      else if (now === 'limited' && level === 'trusted') demoteQueued(ctx, id, 'limit')
    }
    before = holders.all
  })
}
