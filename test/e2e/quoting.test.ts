import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture, lastText } from '../support/fixture.ts'
import { gate } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const fx = new Fixture()
const ASK = 'Ask in side chat'

const selectedIn = (request) =>
  [...lastText(request).matchAll(/<selected>([^]*?)<\/selected>/g)].map((match) => match[1])
const selection = (ui) => ui.page.evaluate(() => getSelection().toString())
const highlighted = (ui) =>
  until(() =>
    ui.page.evaluate(() => {
      const [range] = CSS.highlights.get('sk-quote') ?? []
      const { top, bottom } = range?.getBoundingClientRect() ?? {}
      const before = range?.startContainer.textContent.slice(0, range.startOffset)
      return top > 0 && bottom < innerHeight && { text: range.toString(), before }
    }),
  )

async function quoted(ui, text, options?) {
  await ui.pick(ASK, text, options)
  return selectedIn(await fx.ask(ui, 'Why?'))
}

test('a right-click on a selection opens a blank pane that is ready for typing, and streams the answer', async () => {
  const { ui } = await fx.conversation('Tell me about caches', 'A cache trades memory for time.')
  await ui.rightClick('trades memory')
  const items = await ui.page.getByRole('menuitem').locator('span').allInnerTexts()
  assert.deepEqual(items, [ASK, 'Add to conversation', 'Explain', 'Translate', 'Copy'])
  await ui.page.getByRole('menuitem', { name: ASK }).click()
  assert.equal(await ui.pane.getByRole('article').count(), 0)

  const rest = gate()
  fx.rig.model.script(['It keeps', rest, ' results.'])
  await ui.page.keyboard.type('How?')
  await ui.page.keyboard.press('Enter')
  await ui.pane.getByText('It keeps', { exact: true }).waitFor()
  rest.open()
  await ui.pane.getByText('It keeps results.').waitFor()
  assert.deepEqual(selectedIn(fx.lastRequest), ['trades memory'])
  assert.match(lastText(fx.lastRequest), /\n\nHow\?$/)
})

test("the browser's menu stays with no selection, with Shift, and outside the conversation", async () => {
  const { ui } = await fx.conversation('Hello there', 'Plain words here.')
  await ui.page.evaluate(() => {
    window.prevented = []
    addEventListener('contextmenu', (event) => window.prevented.push(event.defaultPrevented))
  })
  await ui.conversation.getByText('Plain words here.').click({ button: 'right' })
  await ui.page.keyboard.down('Shift')
  await ui.rightClick('Plain words')
  await ui.page.keyboard.up('Shift')
  await ui.select('Plain words')
  await ui.mainComposer.click({ button: 'right' })
  await ui.rightClick('Plain words')
  assert.deepEqual(await ui.page.evaluate(() => window.prevented), [false, false, false, true])
})

test('the menu works by keyboard, and closes on Escape and when the conversation changes', async () => {
  await fx.rig.turn(await fx.rig.newConversation(), 'Another topic')
  const { ui } = await fx.conversation('Hello there', 'Plain words here.')
  const menu = ui.page.getByRole('menu')
  await ui.rightClick('Plain words')
  await ui.page.keyboard.press('Escape')
  await menu.waitFor({ state: 'detached' })
  assert.equal(await selection(ui), 'Plain words')

  await ui.rightClick('Plain words')
  await ui.page.keyboard.press('ArrowDown')
  await ui.page.keyboard.press('Enter')
  await ui.pane.getByRole('listitem').getByText('Plain words').waitFor()

  await ui.rightClick('words here')
  await menu.waitFor()
  await ui.page.getByText('Another topic').dispatchEvent('click')
  await menu.waitFor({ state: 'detached' })
})

test('the shortcut opens the side chat with and without a selection', async () => {
  const { ui } = await fx.conversation('Hello there', 'Plain words here.')
  await ui.page.keyboard.press('Alt+q')
  assert.deepEqual(selectedIn(await fx.ask(ui, 'No quote')), [])
  await ui.select('words here')
  await ui.page.keyboard.press('Alt+q')
  assert.deepEqual(selectedIn(await fx.ask(ui, 'With a quote')), ['words here'])
})

test('user messages, code, tables and maths are quoted as they read', async () => {
  const reply = [
    '```py\ndef area(r):\n    return 3.14 * r ** 2\n```',
    '| Shape | Sides |\n|---|---|\n| Square | four |',
    'So $A = \\pi r^2$ holds, and',
    '$$\n\\frac{a}{b}\n$$',
    'follows.',
  ]
  const { ui } = await fx.conversation('圆的面积怎么算？', reply.join('\n\n'))
  assert.deepEqual(await quoted(ui, '圆的面积'), ['圆的面积'])
  assert.deepEqual(await quoted(ui, 'def area', { through: '** 2' }), ['def area(r):\n    return 3.14 * r ** 2'])
  assert.deepEqual(await quoted(ui, 'Shape', { through: 'four' }), ['Shape\tSides\nSquare\tfour'])
  assert.deepEqual(await quoted(ui, 'So ', { through: 'follows' }), [
    'So $A = \\pi r^2$ holds, and\n\n$$\\frac{a}{b}$$\n\nfollows',
  ])
})

test('a part of a formula quotes the whole of its TeX', async () => {
  const { ui } = await fx.conversation('Formula', 'Here $x_1 + y^2$ it is.')
  const glyph = ui.conversation.locator('.katex-html .mathnormal').last()
  await glyph.selectText()
  await glyph.click({ button: 'right' })
  await ui.page.getByRole('menuitem', { name: ASK }).click()
  assert.deepEqual(selectedIn(await fx.ask(ui, 'Why?')), ['$x_1 + y^2$'])
})

test('a triple click on the line above a formula quotes that line alone', async () => {
  const { ui } = await fx.conversation('Formula', 'The line above.\n\n$$\n\\sum_i x_i\n$$')
  const { x, y } = await ui.select('line above')
  await ui.page.mouse.click(x, y, { clickCount: 3 })
  await ui.page.keyboard.press('Alt+q')
  assert.deepEqual(selectedIn(await fx.ask(ui, 'Why?')), ['The line above.'])
})

test('a selection stays on its word when the reply ends and its code and maths are drawn anew', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const end = gate()
  await fx.rig.startTurn(id, 'Go', ['```js\nlet a\n```\n\nWith $x^2$ a cat met that other cat', end, ' today.'])
  await ui.select('cat', { occurrence: 1 })
  end.open()
  await ui.conversation.locator('.katex').waitFor()
  await ui.page.keyboard.press('Alt+q')
  assert.match(lastText(await fx.ask(ui, 'Which?')), /that other <\/before>\n<selected>cat<\/selected>/)
})

test('a selection across messages is not moved onto other text when the reply ends', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const end = gate()
  await fx.rig.startTurn(id, 'My question', ['```js\nlet a\n```\n\nThe marker sits here', end, ' today.'])
  await ui.select('My question', { through: 'marker' })
  end.open()
  await ui.conversation.getByText('js', { exact: true }).waitFor()
  assert.doesNotMatch(await selection(ui), /The m(a|ar|ark|arke)?$/)
})

test('tool output, thinking and a selection across messages are quoted without the labels around them', async () => {
  await fx.rig.writeFiles({ 'notes.txt': 'first line\n\nsecond line\n' })
  const read = [{ thinking: 'I should look.' }, { tool: 'read', input: { file_path: 'notes.txt' } }]
  const { id, ui } = await fx.conversation('Read my notes', read, 'They are short.')
  await fx.rig.turn(id, 'Thanks a lot', 'You are welcome.')
  await ui.conversation.getByText('Read', { exact: true }).click()

  assert.deepEqual(await quoted(ui, 'first line', { through: 'second line' }), ['first line\n\nsecond line'])
  assert.match(lastText(fx.lastRequest), /From a tool call/)
  assert.deepEqual(await quoted(ui, 'should look'), ['should look'])
  assert.match(lastText(fx.lastRequest), /From the assistant's thinking/)
  assert.deepEqual(await quoted(ui, 'are short', { through: 'You are' }), ['are short.', 'Thanks a lot', 'You are'])
})

test('a selection in a reply that is still streaming survives, and the side chat sees the reply so far', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const [more, end] = [gate(), gate()]
  await fx.rig.startTurn(id, 'Tell a story', ['Once upon a time', more, ' there was a fox', end, '.'])
  const { x, y } = await ui.select('upon a')
  more.open()
  await ui.conversation.getByText('there was a fox').waitFor()
  assert.equal(await selection(ui), 'upon a')

  await ui.page.mouse.click(x, y, { button: 'right' })
  await ui.page.getByRole('menuitem', { name: ASK }).click()
  const request = await fx.ask(ui, 'When?')
  assert.deepEqual(selectedIn(request), ['upon a'])
  assert.match(lastText(request), /<assistant>Once upon a time there was a fox<\/assistant>/)
  end.open()
  await fx.rig.idle(id)
})

test('the model is told which of three equal words is meant, and a click on the quote shows that one', async () => {
  const filler = 'More text follows.\n\n'.repeat(80)
  const { ui } = await fx.conversation(
    'Go',
    `One bank lends, a river bank floods, and planes bank left.\n\n${filler}The end.`,
  )
  await ui.pick(ASK, 'bank', { occurrence: 1 })
  const text = lastText(await fx.ask(ui, 'Which meaning?'))
  assert.match(
    text,
    /occurrence 2 of this text:\n<before>One bank lends, a river <\/before>\n<selected>bank<\/selected>/,
  )
  assert.equal(/<after>([^]*)<\/after>/.exec(text)[1].length, 600)

  await ui.conversation.getByText('The end.').scrollIntoViewIfNeeded()
  await ui.pane.getByRole('article').getByRole('button', { name: 'bank' }).click()
  assert.deepEqual(await highlighted(ui), { text: 'bank', before: 'One bank lends, a river ' })
})

test('a click on a quote loads its message when a reload has left that far back', async () => {
  const { id, ui } = await fx.conversation('Start', 'The oldest remark.')
  await ui.pick(ASK, 'oldest remark')
  await ui.pane.getByRole('listitem').waitFor()
  for (let turn = 0; turn < 30; turn++) await fx.rig.turn(id, `Turn ${turn}`)
  await ui.page.reload()
  await ui.conversation.getByText('Turn 29').waitFor()
  assert.equal(await ui.conversation.getByText('The oldest remark.').count(), 0)
  await ui.button('oldest remark').click()
  assert.equal((await highlighted(ui)).text, 'oldest remark')
})

test('Explain and Translate ask at once, and Translate picks the other language', async () => {
  const { ui } = await fx.conversation('Go', 'Idempotent means safe to repeat. 幂等就是可以重复执行。')
  const cases = [
    ['Explain', 'Idempotent', 'Explain this.'],
    ['Translate', 'safe to repeat', 'Translate this into Chinese.'],
    ['Translate', '可以重复执行', 'Translate this into English.'],
  ]
  for (const [index, [item, text, question]] of cases.entries()) {
    const request = await fx.rig.model.requestAfter(() => ui.pick(item, text))
    assert.deepEqual(selectedIn(request), [text])
    assert.ok(lastText(request).endsWith(question))
    await ui.answered(index + 1)
  }
})

test('Copy puts the text on the clipboard with its TeX', async () => {
  const { ui } = await fx.conversation('Go', 'Here $x^2$ grows.')
  await ui.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await ui.pick('Copy', 'Here', { through: 'grows' })
  await ui.page.getByRole('status').getByText('Copied').waitFor()
  assert.equal(await ui.page.evaluate(() => navigator.clipboard.readText()), 'Here $x^2$ grows')
})

test('a selection over 200,000 characters is refused with a message, and one just under is not', async () => {
  const id = await fx.rig.newConversation()
  await fx.rig.turn(id, `START ${'lorem ipsum '.repeat(16_600)}MIDDLE ${'dolor '.repeat(200)}END`)
  const ui = await fx.open(id)
  await ui.paneButton.waitFor()
  await ui.select('START', { through: 'END' })
  await ui.page.keyboard.press('Alt+q')
  await ui.page.getByRole('alert').getByText('at most 200,000 characters').waitFor()
  assert.equal(await ui.pane.count(), 0)

  await ui.select('START', { through: 'MIDDLE' })
  await ui.page.keyboard.press('Alt+q')
  assert.equal(selectedIn(await fx.ask(ui, 'Summarise'))[0].length, 199_212)
})
