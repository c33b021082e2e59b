// The two ways to reach DSH from a phone, behind one interface.
import type { Browser, Locator, Page } from 'playwright-core'
import { Network } from '../../test/support/network.ts'
import { HostPage } from '../../test/support/page.ts'
import { Phone } from '../../test/support/phone.ts'
import type { Rig } from '../../test/support/rig.ts'
import { timeFromClickTo } from '../page-clock.ts'

export interface Visit {
  page: Page
  network: Network
  /** Loads the page on the conversation that the visit is for. */
  load: () => Promise<unknown>
  /** Brings a conversation's row into view. */
  rowOf: (title: string) => Promise<Locator>
  /** Milliseconds to fetch the list of conversations. */
  timeListing: () => Promise<number>
}

/** Gives a browser with an empty cache that has not loaded the page yet. */
export type Surface = (browser: Browser, rig: Rig, conversationId: string) => Promise<Visit>

/** On plain HTTP, which is its worst case: no Brotli and no service worker. */
export const panel: Surface = async (browser, rig, conversationId) => {
  const network = await Network.to(`http://127.0.0.1:${rig.bridgePort}`)
  const origin = `http://computer.test:${network.port}`
  const paired = await Phone.create(browser, rig, { origin })
  await paired.pair(rig)
  const cookies = await paired.page.context().cookies()
  await paired.close()
  const phone = await Phone.create(browser, rig, { origin, storageState: { cookies, origins: [] } })
  const { page } = phone
  const openDrawer = (): Promise<void> => phone.button('Conversations').tap()
  return {
    page,
    network,
    load: () => page.goto(`${phone.panelUrl}#/s/${conversationId}`, { waitUntil: 'commit' }),
    rowOf: (name) => openDrawer().then(() => page.getByRole('link', { name })),
    timeListing: () => timeFromClickTo(page, 'nav li', openDrawer),
  }
}

/** In a wide window, since on a phone's screen its sidebar covers the conversation. */
export const hostUi: Surface = async (browser, rig, conversationId) => {
  const network = await Network.to(rig.host.url)
  const { page } = await HostPage.create(browser, network.url, conversationId, { launchUrl: rig.host.launchUrl })
  return {
    page,
    network,
    load: () => page.goto(network.url, { waitUntil: 'commit' }),
    rowOf: (name) => Promise.resolve(page.getByRole('treeitem', { name })),
    timeListing: () =>
      page.evaluate(async () => {
        const start = performance.now()
        const body = JSON.stringify({ type: 'client-request', rpcId: 'list', method: 'session.list', payload: {} })
        await (
          await fetch('/api/session.list', { method: 'POST', headers: { 'content-type': 'application/json' }, body })
        ).text()
        return performance.now() - start
      }),
  }
}
