import assert from 'node:assert/strict'
import { test } from 'node:test'
import { locatorFor } from '../../../../plugins/quote-ask/host/locate.ts'
import { anchorIn } from '../../../../plugins/quote-ask/web/selection.ts'
import { fc } from '../../../support/property.ts'

/** `shown` marks the selection with «». Returns the source with what was found marked the same way. */
function found(source, shown) {
  const span = { start: shown.indexOf('«'), end: shown.indexOf('»') - 1 }
  const at = locatorFor(source)(anchorIn(shown.replace(/[«»]/g, ''), span))
  return at && `${source.slice(0, at.start)}«${source.slice(at.start, at.end)}»${source.slice(at.end)}`
}

test('a selection is found through the syntax that the page does not show', () => {
  const cases = [
    ['a **big** cat, a big cat', 'a «big cat», a big cat', 'a **«big** cat», a big cat'],
    ['see [the docs](http://x.test/now) now', 'see the «docs now»', 'see [the «docs](http://x.test/now) now»'],
    ['1. red\n2. green\n3. red', 'red\n«green\nred»', '1. red\n2. «green\n3. red»'],
    ['| a | b |\n|---|---|\n| b | a |', 'a\tb\n«b\ta»', '| a | b |\n|---|---|\n| «b | a» |'],
    ['so \\(x^2\\) grows', 'so «$x^2$ grows»', 'so \\(«x^2\\) grows»'],
    ['a [b](http://x.test/c_(d)) e f', 'a «b e» f', 'a [«b](http://x.test/c_(d)) e» f'],
    ['R&amp;D costs', '«R&D» costs', '«R&amp;D» costs'],
    ['call `run()` twice', 'call «run()» twice', 'call `«run()»` twice'],
    ['a -> b -> c', 'a -> b «->» c', 'a -> b «->» c'],
    ['缓存很快，**缓存**很小', '缓存很快，«缓存»很小', '缓存很快，**«缓存»**很小'],
    ['ls -l\ntotal 8', '«Bash\nls -l\ntotal» 8', '«ls -l\ntotal» 8'],
  ]
  for (const [source, shown, expected] of cases) assert.equal(found(source, shown), expected)
})

test('a first or last line that is written in an unknown way is still covered', () => {
  const source = 'Intro.\n\nSee [it][1] now.\n\nThe long middle line.\n\nAlso [this][2] one.\n\nEnd.'
  assert.equal(
    found(source, 'Intro.\n\n«See it now.\n\nThe long middle line.\n\nAlso this one.»\n\nEnd.'),
    source.replace('See', '«See').replace('one.', 'one.»'),
  )
})

test('text that is not in the source is not found', () => {
  assert.equal(found('alpha beta', 'alpha «gamma»'), undefined)
})

test('among thousands of equal lines, the one that was selected is found', () => {
  const source = 'same line\n'.repeat(5000)
  const start = 'same line\n'.length * 3210
  assert.deepEqual(locatorFor(source)(anchorIn(source, { start, end: start + 4 })), { start, end: start + 4 })
})

test('any run of words is found at its own place, however the words are formatted and repeated', () => {
  const word = fc.record({
    text: fc.constantFrom('cat', 'cats', 'a', '缓存', 'x1'),
    format: fc.constantFrom('%', '**%**', '`%`', '[%](http://cat.test/a)'),
    gap: fc.constantFrom(' ', '\n'),
  })
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 40, size: 'max' }),
      fc.nat(),
      fc.nat(5),
      (words, seed, extra) => {
        const first = seed % words.length
        const last = Math.min(first + extra, words.length - 1)
        const written = (formatted) => {
          const marked = words.map(({ text, format, gap }, index) => {
            const inner = `${index === first ? '«' : ''}${text}${index === last ? '»' : ''}`
            return (formatted ? format.replace('%', inner) : inner) + gap
          })
          return marked.join('')
        }
        assert.equal(found(written(true).replace(/[«»]/g, ''), written(false)), written(true))
      },
    ),
  )
})
