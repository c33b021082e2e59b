import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { Caller } from '../../../../kit/chat/link/protocol.ts'
import { isAppleDevice, isTouchScreen } from '../../../../kit/ui/keys.ts'
import type { PanelApi } from '../../protocol.ts'
import { registration } from './worker-client.ts'

/** Where a push service is blocked, as Google's is in China, subscribing neither ends nor fails. */
const SUBSCRIBE_TIMEOUT_MS = 20_000

export type PushSupport = 'available' | 'insecure' | 'not-installed' | 'unsupported' | 'untrusted' | 'denied'

export async function pushSupport(): Promise<PushSupport> {
  if (!isSecureContext) return 'insecure'
  if (!('PushManager' in window && 'Notification' in window))
    return isAppleDevice() && isTouchScreen() ? 'not-installed' : 'unsupported'
  if (!(await registration)) return 'untrusted'
  return Notification.permission === 'denied' ? 'denied' : 'available'
}

/** Call it straight from a tap. Does nothing if the user refuses the browser's question. */
export async function subscribeToPush(call: Caller<PanelApi>): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return
  const applicationServerKey = await call('pushKey', {})
  const { pushManager } = await navigator.serviceWorker.ready
  // One that is left from an earlier pairing may be for another key.
  await (await pushManager.getSubscription())?.unsubscribe()
  const subscription = await new Promise<PushSubscription>((resolve, reject) => {
    const fail = (cause: unknown): void => reject(new CodedError('push-unavailable', messageOf(cause), { cause }))
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).then(resolve, fail)
    setTimeout(fail, SUBSCRIBE_TIMEOUT_MS, 'timeout')
  })
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON()
  await call('setPush', { subscription: { endpoint, host: location.host, keys: { p256dh, auth } } })
}

export async function unsubscribeFromPush(call: Caller<PanelApi>): Promise<void> {
  await call('setPush', {})
  await (await (await registration)?.pushManager.getSubscription())?.unsubscribe()
}
