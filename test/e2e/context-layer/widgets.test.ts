import assert from 'node:assert/strict'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture({ prepare: () => fx.rig.setContext({ widgets: true }) })

const fenced = (html) => ({ tokens: [`\`\`\`widget\n${html}\n\`\`\`\n\n`] })
const frameOf = (ui) => ui.page.locator('iframe[title=Widget]')
const widgetOf = (ui) => frameOf(ui).contentFrame().frameLocator('iframe')
const COUNTER = `<button onclick="this.textContent++; this.style.height = '300px'">0</button>`

test('a widget runs on a click, under its message, grows with its content and follows the theme', async () => {
  const { ui } = await fx.conversation('Show me', [fenced(COUNTER), 'That is all.'])
  const run = ui.conversation.getByRole('button', { name: 'Run widget' })
  await run.waitFor()
  assert.equal(await frameOf(ui).count(), 0)
  await run.click()
  await widgetOf(ui).getByRole('button', { name: '0' }).click()
  await widgetOf(ui).getByRole('button', { name: '1' }).waitFor()
  await until(async () => (await frameOf(ui).evaluate((frame) => frame.clientHeight)) >= 320)
  assert.ok((await frameOf(ui).boundingBox()).y > (await ui.conversation.getByText('That is all.').boundingBox()).y)

  const textColour = () =>
    widgetOf(ui)
      .locator('html')
      .evaluate((html) => getComputedStyle(html).color)
  const light = await textColour()
  await ui.page.emulateMedia({ colorScheme: 'dark' })
  await until(async () => (await textColour()) !== light)
})

test('a widget reaches neither the page nor the network', async (t) => {
  const heard = []
  const tcp = createServer(
    (socket) => heard.push('connection') && socket.on('data', () => heard.push('request')).unref(),
  ).listen(0, '127.0.0.1')
  const udp = createSocket('udp4', () => heard.push('udp')).bind(0, '127.0.0.1')
  t.after(() => [tcp.close(), udp.close()])
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')])
  const url = `http://127.0.0.1:${tcp.address().port}/`
  const rtc = (owner) =>
    `const peer = new ${owner}.RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] }); peer.createDataChannel('a'); await peer.setLocalDescription()`
  const attempts = [
    'top.document.title',
    'localStorage.length',
    `await fetch('${url}')`,
    `await new Promise((done, fail) => Object.assign(new WebSocket('${url.replace('http', 'ws')}'), { onopen: done, onerror: fail }))`,
    `await Object.assign(new Image(), { src: '${url}' }).decode()`,
    `await import('${url}')`,
    `open('${url}').focus()`,
    `top.location = '${url}'`,
    `document.head.innerHTML += '<' + 'link rel=preconnect href=${url}>'`,
    rtc('window'),
    `const frame = document.body.appendChild(document.createElement('iframe')); ${rtc('frame.contentWindow')}`,
  ]
  const script = `Promise.allSettled([${attempts.map((code) => `async () => { ${code} }`)}].map((attempt) => attempt()))
    .then((all) => (document.querySelector('p').textContent = all.map(({ status }) => status).join()))`
  const html = `<p></p><a href="${url}">Link</a><button onclick="location.href = '${url}'">Leave</button><script>${script}</script>`
  const { ui } = await fx.conversation('Show me', fenced(html))
  await ui.conversation.getByRole('button', { name: 'Run widget' }).click()
  await widgetOf(ui)
    .getByText(attempts.map(() => 'rejected').join())
    .waitFor()

  await widgetOf(ui).getByRole('link').click()
  assert.deepEqual(heard, [])

  // Chromium may connect to where a frame is about to go before it asks the policy, but sends no request.
  const refusal = ui.page.waitForEvent('console', (message) => /Framing|to frame/.test(message.text()))
  await widgetOf(ui).getByRole('button', { name: 'Leave' }).click()
  await refusal
  assert.ok(!heard.includes('request'))
})

test('on the phone, and with widgets off, the block stays code', async () => {
  const { id, ui } = await fx.conversation('Show me', fenced(COUNTER))
  const run = ui.conversation.getByRole('button', { name: 'Run widget' })
  await run.waitFor()
  const phone = await fx.phone(id)
  await phone.transcript.locator('pre').getByText('this.textContent++').waitFor()
  await fx.rig.setContext({ widgets: false })
  await run.waitFor({ state: 'detached' })
})
