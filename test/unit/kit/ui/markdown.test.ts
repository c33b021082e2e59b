import '../../../support/dom.ts'
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { createStreamLexer, lex } from '../../../../kit/ui/markdown/lex.ts'
import { Markdown } from '../../../../kit/ui/markdown/Markdown.tsx'
import { fc } from '../../../support/property.ts'

function rendered(text) {
  const container = document.createElement('div')
  const root = createRoot(container)
  flushSync(() => root.render(createElement(Markdown, { text, streaming: false })))
  const copy = container.firstElementChild.cloneNode(true)
  root.unmount()
  return copy
}

const formulasIn = (text) => [...rendered(text).querySelectorAll('.sk-math')].map((formula) => formula.textContent)

test('everyday Markdown renders', () => {
  const html = rendered(
    '# T\n\n3. *a* ~~b~~ `<c>` &amp; &#20013; \\*\n\n> [d](https://example.test/?a=1&b=2)<br>e',
  ).innerHTML
  assert.equal(
    html.replace(/ (title|target|rel)="[^"]*"/g, ''),
    '<h1>T</h1><ol start="3"><li><em>a</em> <del>b</del> <code>&lt;c&gt;</code> &amp; 中 *</li></ol>' +
      '<blockquote><p><a href="https://example.test/?a=1&amp;b=2">d</a><br>e</p></blockquote>',
  )
})

test('maths is found in all four notations, and prices and code are left alone', () => {
  assert.deepEqual(formulasIn('$a_1$ and \\(b\\)，即$c$。\n\n$$\nd\n\ne\n$$\n\n\\[f\\]'), [
    'a_1',
    'b',
    'c',
    'd\n\ne',
    'f',
  ])
  assert.deepEqual(formulasIn('It costs $5 or $6, see `$HOME` and `$PATH`. \\$x\\$'), [])
})

test('a displayed formula can follow a line of text directly, whatever its own lines look like', () => {
  assert.deepEqual(formulasIn('Set:\n$$\na = b\n- c\n$$\nand\n\\[\nA\n=\nB\n\\]'), ['a = b\n- c', 'A\n=\nB'])
  assert.deepEqual(formulasIn('See \\[1\\], \\[a=b\\] and $ x^2 $.'), ['a=b', 'x^2'])
})

test('a footnote, and a paragraph crowded with emphasis marks, stay as text', () => {
  assert.equal(rendered('Fact[^1]\n\n[^1]: Source').textContent, 'Fact[^1][^1]: Source')
  const crowded = '*a* '.repeat(300).trim()
  assert.equal(rendered(crowded).textContent, crowded)
})

test('no text becomes a script, a handler, a frame, a loaded image or a link of another scheme', () => {
  const pieces = fc.constantFrom(
    ...[
      '<script>',
      '</script>',
      '<img src=x onerror=a()>',
      '<iframe src=x>',
      '<svg onload=a()>',
      '<a href="javascript:a()">',
    ],
    ...[
      '[a](javascript:a())',
      '[a](JaVa&#83;cript:a())',
      '<javascript:a()>',
      '![a](data:image/svg+xml,x)',
      '![a](http://x.test/a)',
    ],
    ...['[a]: vbscript:x', '[a]', '&lt;b&gt;', '\n', '\n\n', '`', '```', '|', '> ', '- ', '*', '$', ' '],
  )
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
      const page = rendered(parts.join(''))
      assert.equal(
        page.querySelector('script, iframe, img, b, [onerror], [onload], a:not([href^="http"], [href^="mailto:"])'),
        null,
      )
    }),
  )
})

test('lexing a stream gives what lexing the whole gives, wherever the chunks fall', () => {
  const blocks = fc.constantFrom(
    ...[
      'Text **bold**',
      '# Head',
      '- a\n- b',
      '1. a\n\n   more',
      '2. b',
      '> quote',
      '---',
      'Title\n===',
      '    indented',
    ],
    ...['```js\na\n\nb\n\nc\n```', '| a |\n|---|\n| 1 |', '$$\na\n\nb\n\nc\n\nd\n$$', 'So:\n$$\na\n$$'],
  )
  fc.assert(
    fc.property(fc.array(blocks, { minLength: 1, maxLength: 8 }), fc.integer({ min: 1, max: 9 }), (parts, chunk) => {
      const text = parts.join('\n\n')
      const lexStream = createStreamLexer()
      for (let end = chunk; end < text.length; end += chunk) lexStream(text.slice(0, end))
      assert.deepEqual(lexStream(text), [...lex(text)])
    }),
  )
})

test('finished blocks of a stream are not lexed again', () => {
  const lexStream = createStreamLexer()
  const [first] = lexStream('One\n\nTwo\n\nThree\n\nFo')
  assert.equal(lexStream('One\n\nTwo\n\nThree\n\nFour')[0], first)
})
