// The service worker. It lets the panel start without a connection, and shows notifications.
import type { PushMessage } from '../../protocol.ts'
import { conversationHash } from '../route.ts'

declare const self: ServiceWorkerGlobalScope

/** The scripts that the page starts with, filled in by the build. Their names change with their content. */
declare const STARTUP_FILES: string[]

const CACHE = `dsh-sidekick ${STARTUP_FILES.join(' ')}`
const PAGE = self.registration.scope

/** A network that is slower than this loses to the stored page. */
const PATIENCE_MS = 2500

const TEXTS = navigator.language.startsWith('zh')
  ? { 'needs-you': '需要你处理', finished: '已完成', failed: '出错了' }
  : { 'needs-you': 'Needs you', finished: 'Finished', failed: 'Failed' }

self.addEventListener('install', (event) => {
  const stored = caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...STARTUP_FILES]))
  event.waitUntil(stored.then(() => self.skipWaiting()))
})

self.addEventListener('activate', (event) => {
  const isOutdated = (name: string): boolean => name.startsWith('dsh-sidekick ') && name !== CACHE
  event.waitUntil(
    caches.keys().then((names) => Promise.all(names.filter(isOutdated).map((name) => caches.delete(name)))),
  )
})

self.addEventListener('fetch', (event) => {
  const { request } = event
  const url = request.url.split(/[?#]/)[0]
  if (url === PAGE) event.respondWith(freshOrStoredPage(request))
  else if (STARTUP_FILES.some((file) => PAGE + file === url)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request)))
  }
})

self.addEventListener('push', (event) => {
  const { kind, conversationId, title } = event.data?.json() as PushMessage
  const options = { body: TEXTS[kind], tag: conversationId, renotify: true, icon: 'icon-192.png' }
  event.waitUntil(self.registration.showNotification(title || 'DSH', options))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(show(event.notification.tag))
})

/** The network goes first, since a page from before an upgrade may not understand the host. */
async function freshOrStoredPage(request: Request): Promise<Response> {
  const fresh = fetch(request)
  const stored = await caches.match(PAGE, { ignoreVary: true })
  if (!stored) return fresh
  // A tunnel answers with a page of its own when the computer is off.
  const usable = fresh.then((response) => (response.status >= 500 ? stored : response)).catch(() => stored)
  return Promise.race([usable, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored))])
}

async function show(conversationId: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const page = pages.find(({ url }) => url.split(/[?#]/)[0] === PAGE)
  page?.postMessage(conversationId)
  await (page?.focus() ?? self.clients.openWindow(PAGE + conversationHash(conversationId)))
}
