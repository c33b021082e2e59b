import { navigate } from '../../../../kit/ui/navigation.ts'

/** Undefined where the browser refuses one, as it does on plain HTTP and with a certificate that it does not trust. */
export let registration: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined)

export function startServiceWorker(): void {
  if (!('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator
  registration = serviceWorker.register('service-worker.js').then(
    () => serviceWorker.ready,
    () => undefined,
  )
  // A tapped notification.
  serviceWorker.onmessage = ({ data: hash }: MessageEvent<string>) => navigate(hash)
}
