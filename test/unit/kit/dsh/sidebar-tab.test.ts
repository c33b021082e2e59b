// The side chat on a host with a right sidebar.
import '../../../support/dom.ts'
import assert from 'node:assert/strict'
import { afterEach, beforeEach, test } from 'node:test'
import { act } from 'react'
import { Cell } from '../../../../kit/base/observable.ts'
import { panelCoversConversation } from '../../../../kit/dsh/web/side-panel.tsx'
import { quoteAsk } from '../../../../plugins/quote-ask/web/index.tsx'
import { StandInPage } from '../../../support/stand-in-page/index.ts'

let page: StandInPage
let calls: string[]

beforeEach(() => {
  page = new StandInPage('0.1.7')
  calls = []
  const call = async (name) => {
    calls.push(name)
    return []
  }
  const link = { caller: () => call, follow: () => () => undefined, outage: new Cell(undefined) }
  act(() => quoteAsk.start(page.ctx, { link, settings: new Cell({ shortcut: '' }) }))
})
afterEach(() => page.close())

const pane = () => document.querySelector('aside[aria-label="Side chat"]')
const tabTitles = () => page.sidebar.layout.tabs.map(({ title }) => title)
const perform = (action) => act(async () => action())
const click = (name) => perform(() => document.querySelector(`button[aria-label="${name}"]`).click())
const assertShown = (isShown) => {
  assert.equal(Boolean(pane()?.closest('#sidebar')), isShown)
  assert.equal(document.querySelector('button[aria-label="Side chat"]').getAttribute('aria-expanded'), `${isShown}`)
}

test('the side chat opens as a tab, takes the keyboard, and closes with its tab', async () => {
  await click('Side chat')
  assertShown(true)
  assert.deepEqual(tabTitles(), ['Side chat'])
  assert.ok(document.activeElement === pane().querySelector('textarea'))
  assert.equal(panelCoversConversation(), false)

  await click('Close side chat')
  assertShown(false)
  assert.deepEqual(tabTitles(), [])
  assert.ok(calls.includes('close'))
  assert.ok(document.activeElement === page.editor.root)
})

for (const [way, putAway] of Object.entries({
  'collapsing the sidebar': () => page.sidebar.toggleExpanded(),
  'another tab': () => page.sidebar.openTab('files'),
  "the tab's own close button": () => page.sidebar.layout.tabs[0].actions.close(),
  Escape: () => pane().dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true })),
})) {
  test(`${way} only hides the side chat, and one click brings it back`, async () => {
    await click('Side chat')
    await perform(putAway)
    assertShown(false)
    await click('Side chat')
    assertShown(true)
    assert.deepEqual(
      calls.filter((name) => name === 'open' || name === 'close'),
      ['open'],
    )
  })
}

test('it comes back with the sidebar, and leaves the keyboard where it is', async () => {
  await click('Side chat')
  await perform(() => page.sidebar.toggleExpanded())
  page.editor.root.focus()
  await perform(() => page.sidebar.toggleExpanded())
  assertShown(true)
  assert.ok(document.activeElement === page.editor.root)
})

test('each conversation keeps its own tab', async () => {
  await click('Side chat')
  await perform(() => page.select('other'))
  assertShown(false)
  assert.deepEqual(tabTitles(), [])
  await perform(() => page.select('main'))
  assertShown(true)
})

test('a tab that the host restores with no side chat behind it goes away', async () => {
  await perform(() => page.sidebar.openTab('sidekick-quote-ask'))
  assert.deepEqual(tabTitles(), [])
  assert.ok(!calls.includes('open'))
})

test('a sidebar that fills the window covers the conversation', async () => {
  page.sidebar.fullscreen = true
  await click('Side chat')
  assert.equal(panelCoversConversation(), true)
})

test('when the host refuses the tab, the drawer stands in that once', async (t) => {
  t.mock.method(console, 'error', () => undefined)
  page.showsOtherPanel = true
  await click('Side chat')
  assert.ok(pane().querySelector('[role="separator"]'))
  await click('Side chat')
  page.showsOtherPanel = false
  await click('Side chat')
  assertShown(true)
})

test('turning the plugin off takes its tab away, even from behind another', async () => {
  await click('Side chat')
  await perform(() => page.sidebar.openTab('files'))
  await perform(() => page.ctx.dispose())
  assert.deepEqual(tabTitles(), ['Files'])
  assert.equal(page.sidebar.types.size, 1)
})
