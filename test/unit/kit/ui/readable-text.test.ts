import '../../../support/dom.ts'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { rangeOf, readText, spanOf } from '../../../../kit/ui/readable-text.ts'

function read(html) {
  document.body.innerHTML = html
  return readText(document.body, 'button')
}

test('blocks, cells and formulas read as text, without the controls', () => {
  const formula = '<span class="katex"><annotation encoding="application/x-tex">x^2</annotation><span>x2</span></span>'
  const { text } = read(`<p>Take ${formula}<button>Copy</button></p>\n<table><tr><td>a</td><td>b</td></tr></table>`)
  assert.equal(text, 'Take $x^2$\n\na\tb')
})

test('every word leads to a range that leads back to it', () => {
  const readable = read('<p>one t<b>w</b>o</p><ul><li>three</li><li>four <i>five</i></li></ul>')
  const words = [...readable.text.matchAll(/\w+/g)]
  assert.equal(words.length, 5)
  for (const { 0: word, index } of words) {
    const span = { start: index, end: index + word.length }
    assert.deepEqual(spanOf(readable, rangeOf(readable, span)), span)
  }
})

test('blank ends are dropped from a selection, and a blank one is none', () => {
  const readable = read('<p>one   two</p>')
  assert.deepEqual(spanOf(readable, rangeOf(readable, { start: 3, end: 9 })), { start: 6, end: 9 })
  assert.equal(spanOf(readable, rangeOf(readable, { start: 3, end: 6 })), undefined)
})

test('an empty cell keeps its column', () => {
  const { text } = read(
    '<table><tr><td>a</td><td></td><td>c</td></tr><tr style="display: block"><td></td><td>b</td></tr></table>',
  )
  assert.equal(text, 'a\t\tc\n\tb')
})
