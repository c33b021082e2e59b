import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture, lastText } from '../support/fixture.ts'
import { gate, textOf } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const retryPolicy = { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 20, maxDelayMs: 2000 } }
const fx = new Fixture({ hostSettings: { 'llm-deepseek': { retryPolicy } } })

async function sideChat() {
  const { id, ui } = await fx.conversation('Hello', 'Some words to quote.')
  await ui.paneButton.click()
  fx.rig.model.reset()
  return { id, ui }
}

const rightEdge = async (locator) => {
  const { x, width } = await locator.boundingBox()
  return x + width
}

test('the pane pushes the conversation aside, resizes, and lies over it in a narrow window', async () => {
  const { ui } = await sideChat()
  const scroller = ui.page.locator('[data-conversation-scroll]')
  const pane = await ui.pane.boundingBox()
  assert.equal(await rightEdge(scroller), pane.x)

  await ui.page.mouse.move(pane.x, 300)
  await ui.page.mouse.down()
  await ui.page.mouse.move(pane.x - 100, 300)
  await ui.page.mouse.up()
  await ui.pane.getByRole('separator').press('ArrowLeft')
  assert.equal((await ui.pane.boundingBox()).width, pane.width + 124)
  assert.equal(await rightEdge(scroller), pane.x - 124)

  await ui.page.setViewportSize({ width: 420, height: 800 })
  await until(async () => (await ui.pane.boundingBox()).width === 420 && (await rightEdge(scroller)) === 420)
  await ui.question.press('Escape')
  await ui.pane.waitFor({ state: 'detached' })
})

test('Markdown is rendered, HTML stays text, thinking is folded, and a remote image waits for a click', async () => {
  const { ui } = await sideChat()
  const fetched = []
  await ui.page.route('http://pictures.test/**', (route) => {
    fetched.push(route.request().url())
    return route.fulfill({ status: 404 })
  })
  const answer = [
    '**注意：**这里 <img src="http://pictures.test/tag.png" onerror="alert(1)"> [click](javascript:alert(1))',
    '```js\nconst a = 1\n```',
    '| a | b |\n|---|---|\n| 1 | $x^2$ |',
    '![chart](http://pictures.test/chart.png)',
  ]
  await fx.ask(ui, 'Show me', [{ thinking: 'Private musing.' }, answer.join('\n\n')])
  const log = ui.pane.getByRole('log')
  assert.equal(await log.locator('strong').innerText(), '注意：')
  await log.locator('pre .hljs-keyword', { hasText: 'const' }).waitFor()
  await log.locator('td math msup').waitFor()
  assert.match(await log.innerText(), /<img src=/)
  assert.equal(await log.locator('img, a[href^=javascript]').count(), 0)
  assert.ok(await log.getByText('Private musing.').isHidden())
  await log.getByText('Thinking').click()
  await log.getByText('Private musing.').waitFor()

  assert.deepEqual(fetched, [])
  await log.getByRole('button', { name: 'Load image from pictures.test' }).click()
  await until(() => fetched.length > 0)
  assert.deepEqual(fetched, ['http://pictures.test/chart.png'])
})

test('an answer and its code can be copied', async () => {
  const { ui } = await sideChat()
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  const answer = 'Run:\n\n```sh\nls -l\n```'
  await fx.ask(ui, 'How?', answer)
  for (const [button, expected] of [
    ['Copy code', 'ls -l'],
    ['Copy', answer],
  ]) {
    await ui.button(button).click()
    await until(async () => (await ui.page.evaluate(() => navigator.clipboard.readText())) === expected)
  }
})

test('Enter that confirms an input method does not send, and Shift+Enter breaks the line', async () => {
  const { ui } = await sideChat()
  const devtools = await ui.page.context().newCDPSession(ui.page)
  await devtools.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 })
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 })
  await devtools.send('Input.insertText', { text: '你好' })
  // Safari's order: composition has ended, and only the key code tells.
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
  await ui.page.keyboard.press('Shift+Enter')
  await ui.page.keyboard.insertText('世界')
  assert.match(lastText(await fx.rig.model.requestAfter(() => ui.page.keyboard.press('Enter'))), /\n\n你好\n世界$/)
})

test('Stop cancels the request and keeps what was said, and Retry answers afresh', async () => {
  const { ui } = await sideChat()
  fx.rig.model.script(['Half an', gate()])
  const request = await fx.rig.model.requestAfter(() => ui.ask('Go'))
  await ui.pane.getByText('Half an').waitFor()
  await ui.button('Stop').click()
  await ui.pane.getByText('Stopped').waitFor()
  await until(() => request.cancelled)

  const followUp = await fx.ask(ui, 'Go on', 'First try.')
  assert.equal(textOf(followUp.body.messages.at(-2)), 'Half an')
  fx.rig.model.script('Second try.')
  const retried = await fx.rig.model.requestAfter(() => ui.button('Retry').click())
  await ui.pane.getByText('Second try.').waitFor()
  assert.deepEqual(retried.body, followUp.body)
  assert.equal(await ui.pane.getByText('First try.').count(), 0)
})

test("a provider error is retried by the host's policy, and what a broken stream showed is taken back", async () => {
  const { ui } = await sideChat()
  const [breakNow, recover] = [gate(), gate()]
  fx.rig.model.script(['Doomed words', breakNow, { cut: true }], { status: 503, message: 'Busy' }, [
    recover,
    'Recovered.',
  ])
  await ui.ask('Go')
  await ui.pane.getByText('Doomed words').waitFor()
  breakNow.open()
  await until(() => fx.rig.model.requests.length === 3)
  await ui.pane.getByText('Retrying (2/2): Busy').waitFor()
  recover.open()
  await ui.answered()
  assert.match(await ui.pane.getByRole('article').innerText(), /^Go\s+Recovered\./)
})

test('an error that outlasts the retries, or is not worth one, shows with Retry and the question intact', async () => {
  const { ui } = await sideChat()
  const busy = { status: 503, message: 'Still busy' }
  await fx.ask(ui, 'My question', busy, busy, busy)
  await ui.pane.getByRole('alert').getByText('Still busy').waitFor()
  assert.equal(fx.rig.model.requests.length, 3)

  fx.rig.model.script({ status: 401, message: 'Bad key' }, 'At last.')
  await ui.button('Retry').click()
  await ui.pane.getByRole('alert').getByText('Bad key').waitFor()
  assert.equal(fx.rig.model.requests.length, 4)
  await ui.button('Retry').click()
  await ui.pane.getByText('At last.').waitFor()
  assert.match(lastText(fx.lastRequest), /My question$/)
})

test('an answer cut off by the output limit says so', async () => {
  const { ui } = await sideChat()
  await fx.ask(ui, 'Go', ['Too long', { finishReason: 'length' }])
  await ui.pane.getByText('reached the output limit').waitFor()
})

test('several side chats run as tabs, each with its own history and draft, and stay with their conversation', async () => {
  await fx.rig.turn(await fx.rig.newConversation(), 'Elsewhere')
  const { ui } = await fx.conversation('Tabbed topic', 'Words.')
  await ui.paneButton.click()
  const slow = gate()
  fx.rig.model.script([slow, 'Slow answer.'])
  await fx.rig.model.requestAfter(() => ui.ask('First question'))
  await ui.question.fill('Unsent')
  await ui.button('New side chat').click()
  const second = await fx.ask(ui, 'Second question', 'Quick answer.')
  assert.doesNotMatch(JSON.stringify(second.body), /First question/)
  slow.open()

  await ui.page.getByRole('tree').getByText('Elsewhere').click()
  await ui.pane.waitFor({ state: 'detached' })
  await ui.page.getByRole('tree').getByText('Tabbed topic').click()
  await ui.pane.getByRole('tab', { name: 'Second question' }).press('ArrowLeft')
  await ui.pane.getByText('Slow answer.').waitFor()
  assert.equal(await ui.question.inputValue(), 'Unsent')
  await ui.button('Close side chat').dblclick()
  await ui.pane.getByText('Quick answer.').waitFor()
  assert.equal(await ui.pane.getByRole('tab').count(), 1)
})

test('a streaming answer follows the bottom until the reader scrolls up', async () => {
  const { ui } = await sideChat()
  const more = gate()
  const lines = (word) => Array.from({ length: 60 }, (_, index) => `${word} ${index}\n\n`).join('')
  fx.rig.model.script([lines('Early'), more, lines('Late')])
  await ui.ask('Go')
  const scroller = ui.pane.locator('.sk-transcript-scroller')
  const scrollTop = () => scroller.evaluate((element) => element.scrollTop)
  const isAtBottom = () =>
    scroller.evaluate((element) => element.scrollHeight - element.scrollTop - element.clientHeight < 2)
  await ui.pane.getByText('Early 59').waitFor()
  await until(async () => (await scrollTop()) > 0 && isAtBottom())

  await scroller.evaluate((element) => element.scrollTo({ top: 100 }))
  await ui.button('Jump to the latest').waitFor()
  more.open()
  await ui.answered()
  assert.equal(await scrollTop(), 100)
  await ui.button('Hide the pane').click()
  await ui.paneButton.click()
  assert.equal(await scrollTop(), 100)
  await ui.button('Jump to the latest').click()
  await until(isAtBottom)
})

test('unfolding long thinking leaves its heading where it was', async () => {
  const { ui } = await sideChat()
  await fx.ask(ui, 'Go', [{ thinking: 'A thought.\n'.repeat(80) }, 'Answer.'])
  const heading = ui.pane.getByText('Thinking')
  const before = await heading.boundingBox()
  await heading.click()
  await ui.button('Jump to the latest').waitFor()
  assert.deepEqual(await heading.boundingBox(), before)
})

test('the question box grows with its text, and has the keyboard after a quote is removed', async () => {
  const { ui } = await sideChat()
  const { height } = await ui.question.boundingBox()
  await ui.pick('Ask in side chat', 'Some words')
  await ui.button('Remove quote').click()
  await ui.page.keyboard.insertText('a\nb\nc')
  assert.equal((await ui.question.boundingBox()).height, 3 * height)
})

test("it speaks the host's language and takes its theme", async () => {
  const { id } = await fx.conversation('Hello', 'Some words to quote.')
  const ui = await fx.open(id, { locale: 'zh-CN', colorScheme: 'dark' })
  const request = await fx.rig.model.requestAfter(() => ui.pick('解释', 'Some words'))
  assert.match(lastText(request), /请解释这段内容。$/)
  await ui.button('关闭侧聊').waitFor()
  const background = await ui.pane.evaluate((pane) => getComputedStyle(pane).backgroundColor)
  assert.ok(
    background.match(/\d+/g).every((channel) => Number(channel) < 50),
    background,
  )
})
