import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture, lastText } from '../../support/fixture.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const lines = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index}.`).join('\n\n')
const scroller = (phone) => phone.page.locator('main > .sk-transcript > .sk-transcript-scroller')
const select = (locator) => locator.evaluate((element) => getSelection().selectAllChildren(element))

test('thinking streams into a fold above the reply, and a reply without any has no fold', async () => {
  const phone = await fx.phone(await fx.chat('Plain', 'No thought.'))
  await phone.answered('No thought.')
  assert.equal(await phone.transcript.getByRole('group').count(), 0)
  const rest = gate()
  fx.rig.model.script([{ thinking: 'First idea' }, rest, { thinking: ', second idea' }, 'The reply.'])
  await phone.send('Think')
  await phone.page.getByText('Thinking (streaming)').tap()
  await phone.transcript.locator('.sk-thinking').getByText('First idea').waitFor()
  rest.open()
  await phone.answered('The reply.')
  assert.match(await phone.transcript.innerText(), /Thinking\s+First idea, second idea\s+The reply/)

  await phone.page.reload()
  await phone.page.getByText('Thinking', { exact: true }).tap()
  await phone.shows('First idea, second idea')
})

test('code and maths load their parts on demand, and tool steps unfold to a diff', async () => {
  const id = await fx.chat('Rich', 'Only words.')
  const phone = await fx.phone(id)
  const fetched = () =>
    phone.page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    )
  await phone.answered('Only words.')
  assert.doesNotMatch(await fetched(), /assets/)

  await fx.rig.writeFiles({ 'a.ts': 'const a = 1\n' })
  const edit = { tool: 'edit', input: { file_path: 'a.ts', old_string: '1', new_string: '2' } }
  const wide = `| ${'wide-column | '.repeat(9)}\n|${'---|'.repeat(9)}\n\n\`\`\`ts\nconst b = '${'x'.repeat(200)}'\n\`\`\`\n\n$x^2$`
  await fx.rig.turn(id, 'Edit', { tool: 'read', input: { file_path: 'a.ts' } }, edit, wide)
  await phone.transcript.locator('math').waitFor()
  await phone.transcript.locator('pre span').getByText('const', { exact: true }).waitFor()
  await phone.transcript.getByRole('table').waitFor()
  assert.equal(await scroller(phone).evaluate(({ scrollWidth }) => scrollWidth), 390)
  await phone.transcript.locator('summary', { hasText: /edit\s*a\.ts/ }).tap()
  await phone.shows('+const a = 2')
  await phone.shows('-const a = 1')
})

test('model text stays text, links have only safe schemes, and a remote image waits for a tap', async () => {
  const image = `http://elsewhere.test:${fx.rig.bridgePort}/bridge/icon-192.png`
  const reply = `<img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](https://example.test/p) [c](mailto:a@example.test) [d](nowhere/x)\n\n![pic](${image})`
  const phone = await fx.phone(await fx.chat('<b>Markup</b>', reply))
  await phone.answered('<img src=x onerror=alert(1)>')
  const links = await phone.transcript.getByRole('link').evaluateAll((all) => all.map(({ href }) => href))
  assert.deepEqual(links, ['https://example.test/p', 'mailto:a@example.test'])
  assert.equal(await phone.transcript.locator('img, b').count(), 0)
  await phone.button(/Load image from elsewhere\.test/).tap()
  await until(() => phone.transcript.locator('img').evaluate(({ naturalWidth }) => naturalWidth === 192))
})

test('streaming follows the end, and takes neither the scroll position, nor the selection, nor the keyboard', async () => {
  const id = await fx.chat('Stream')
  const phone = await fx.phone(id)
  const [second, third] = [gate(), gate()]
  await fx.rig.startTurn(id, 'Go', [lines(40, 'Early'), second, lines(20, ' Middle'), third, lines(20, ' Late')])
  await phone.isInSight('Early 39.')
  await phone.message.tap()
  await phone.page.keyboard.type('half a tho')
  await scroller(phone).evaluate((element) => (element.scrollTop = 300))
  await phone.button('Jump to the latest').waitFor()
  second.open()
  await phone.shows('Middle 19.')
  await phone.page.keyboard.type('ught')
  assert.equal(await phone.message.inputValue(), 'half a thought')

  await select(phone.transcript.getByText('Middle 19.'))
  third.open()
  await phone.answered('Late 19.')
  assert.equal(await phone.page.evaluate(() => getSelection().toString().trim()), 'Middle 19.')
  assert.equal(await scroller(phone).evaluate(({ scrollTop }) => scrollTop), 300)
})

test('older turns come in on scrolling up, without moving the text, each once', async () => {
  const id = await fx.chat('Turn 0', lines(6, 'Answer 0'))
  for (let turn = 1; turn < 20; turn++) await fx.rig.turn(id, `Turn ${turn}`, lines(6, `Answer ${turn}`))
  const phone = await fx.phone(id)
  await phone.isInSight('Answer 19 5.')
  const turns = phone.transcript.getByRole('article')
  while ((await turns.count()) < 20) {
    const count = await turns.count()
    const first = await turns.first().elementHandle()
    const top = await first.evaluate((turn) => {
      turn.closest('.sk-transcript-scroller').scrollTop = 0
      return turn.getBoundingClientRect().top
    })
    await until(async () => (await turns.count()) > count)
    assert.equal((await first.boundingBox()).y, top)
  }
  const prompts = await phone.transcript.locator('[data-kind=user]').allTextContents()
  assert.deepEqual(
    prompts,
    Array.from({ length: 20 }, (_, turn) => `Turn ${turn}`),
  )
})

test('Copy works on plain HTTP, and says to long-press when it has not', async () => {
  const phone = await fx.phone(await fx.chat('Copy me', 'Text\n\n```sh\nls -l\n```'))
  assert.equal(await phone.page.evaluate(() => isSecureContext), false)
  const reader = await fx.open(undefined, { permissions: ['clipboard-read'] })
  for (const [name, text] of [
    ['Copy code', 'ls -l'],
    ['Copy this message', 'Copy me'],
  ]) {
    await phone.button(name).tap()
    await until(async () => (await reader.page.evaluate(() => navigator.clipboard.readText())) === text)
  }
  await phone.page.evaluate(() => void (document.execCommand = () => false))
  await phone.button('Copy').tap()
  await phone.shows('Long-press to select')
})

test('selected text can be asked about in a side sheet, for as long as quote-ask is on', async () => {
  const id = await fx.chat('Quoting', `A puzzling remark.\n\n${lines(12, 'Filler')}`)
  const events = (await fx.rig.log(id)).length
  const phone = await fx.phone(id)
  await select(phone.transcript.getByText('A puzzling remark.'))
  await phone.button('Ask in side chat').tap()
  const sheet = phone.page.getByRole('complementary', { name: 'Side chat' })
  fx.rig.model.script('On the side.')
  await sheet.getByRole('textbox').fill('Why?')
  await sheet.getByRole('button', { name: 'Send', exact: true }).tap()
  await sheet.getByText('On the side.').waitFor()
  assert.match(lastText(fx.lastRequest), /<selected>A puzzling remark\.<\/selected>/)
  await phone.isInSight('A puzzling remark.')
  assert.equal((await fx.rig.log(id)).length, events)

  await phone.page.reload()
  await sheet.getByRole('button', { name: 'Send to main chat' }).tap()
  assert.match(await phone.message.inputValue(), /On the side\./)

  await phone.button('Side chat').waitFor()
  await fx.rig.call('suite.setSetting', { plugin: 'quote-ask', field: 'enabled', value: false })
  await phone.button('Side chat').waitFor({ state: 'detached' })
})

test('an uncaught error shows in a red bar', async () => {
  const phone = await fx.phone()
  await phone.page.addScriptTag({ url: 'service-worker.js' })
  await phone.page.getByRole('alert').getByText('Something went wrong').waitFor()
  assert.equal(phone.errors.splice(0).length, 1)
})

test('every control is large enough for a thumb, in Chinese too', async () => {
  const id = await fx.chat('你好', '回答。\n\n```sh\nls\n```')
  const phone = await fx.phone(id, { locale: 'zh-CN', viewport: { width: 320, height: 568 } })
  const rest = gate()
  await fx.rig.startTurn(id, '继续', rest)
  await phone.send('稍后', '排队')
  await phone.button('立即发送').waitFor()
  await phone.message.fill('草稿')
  const misfits = await phone.page.getByRole('button').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { width, height, right } = button.getBoundingClientRect()
      return Math.min(width, height) < 44 || right > innerWidth ? [button.ariaLabel ?? button.textContent] : []
    }),
  )
  assert.deepEqual(misfits, [])
  rest.open()
  await fx.rig.idle(id)
})
