/** Undefined where the browser refuses one, as it does on plain HTTP and with a certificate that it does not trust. */
export let registration: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined)

export function startServiceWorker(onNotificationTap: (conversationId: string) => void): void {
  if (!('serviceWorker' in navigator)) return
  const { serviceWorker } = navigator
  registration = serviceWorker.register('service-worker.js').then(
    () => serviceWorker.ready,
    () => undefined,
  )
  serviceWorker.onmessage = ({ data }: MessageEvent<string>) => onNotificationTap(data)
}
