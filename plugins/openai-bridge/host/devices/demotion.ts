import { demoteQueued } from '../../../../kit/dsh/node/inbox.ts'
import type { Bridge } from '../bridge.ts'

/** What a device has queued loses its rights with the device, however that comes about. */
export function demoteQueuesWithDevices({ ctx, devices }: Bridge): void {
  let before = devices.all
  devices.revision.subscribe(() => {
    // A file that cannot be read for a moment revokes nobody.
    if (devices.fault) return
    for (const { id, level } of before) {
      const now = devices.find(id)?.level
      if (!now) demoteQueued(ctx, id, 'remove')
      else if (now === 'limited' && level === 'trusted') demoteQueued(ctx, id, 'limit')
    }
    before = devices.all
  })
}
