// The suite's requests as DSH Desktop forwards them: with no origin, no cookie of the page's and no socket.
// apps/desktop/src/web-document.ts in deepseek-ai/deepseek-harness at eb0a43c7.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture } from '../support/fixture.ts'
import { gate } from '../support/scripted-model.ts'

const fx = new Fixture()

const DROPPED = ['origin', 'cookie', 'sec-fetch-site']

test('with its requests forwarded, a side chat streams, highlights code and sets no cookie', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  const forwarded = []
  await ui.page.routeWebSocket('**/sidekick/socket', (socket) => socket.close())
  await ui.page.route('**/sidekick/**', async (route) => {
    const request = route.request()
    const headers = Object.entries(request.headers()).filter(([name]) => !DROPPED.includes(name))
    const response = await fetch(request.url(), { method: request.method(), headers, body: request.postDataBuffer() })
    forwarded.push({ path: new URL(request.url()).pathname, cookies: response.headers.getSetCookie() })
    const body = Buffer.from(await response.arrayBuffer())
    await route.fulfill({ status: response.status, contentType: response.headers.get('content-type'), body })
  })
  await ui.page.reload()

  await ui.paneButton.click()
  const rest = gate()
  fx.rig.model.script(['First half', rest, '\n\n```js\nconst answer = 42\n```'])
  await ui.ask('Go')
  await ui.pane.getByText('First half').waitFor()
  rest.open()
  await ui.pane.locator('pre').getByText('const', { exact: true }).waitFor()

  assert.ok(forwarded.some(({ path }) => path === '/sidekick/assets/highlight.js'))
  assert.deepEqual(
    forwarded.flatMap(({ cookies }) => cookies),
    [],
  )
  await ui.page.unrouteAll({ behavior: 'ignoreErrors' })
})
