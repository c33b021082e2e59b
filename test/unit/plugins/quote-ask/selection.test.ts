import assert from 'node:assert/strict'
import { test } from 'node:test'
import { anchorIn } from '../../../../plugins/quote-ask/web/selection.ts'
import { otherLanguage } from '../../../../kit/ui/translation.ts'
import { fc } from '../../../support/property.ts'

test('the context and the excerpt are within their limits, in their place, and never half an emoji', () => {
  fc.assert(
    fc.property(fc.nat(9000), fc.nat(9000), fc.constantFrom('', 'x'), (leading, trailing, odd) => {
      const head = '😀'.repeat(leading) + odd
      const message = `${head}word${odd}${'😀'.repeat(trailing)}`
      const { before, text, after, excerpt } = anchorIn(message, { start: head.length, end: head.length + 4 })
      assert.ok(message.startsWith(before + text + after, head.length - before.length))
      assert.ok([before, after].every((context) => context.length <= 600 && context.isWellFormed()))
      const known = excerpt?.text ?? before + text + after
      assert.ok(known.includes('word') && known.isWellFormed())
      assert.ok(known.length <= 12_000 && known.length >= Math.min(message.length, 11_998))
      if (excerpt) assert.ok(message.startsWith(excerpt.text, excerpt.start))
    }),
  )
})

test('Translate takes Chinese into English, also with English terms in it, and the rest into Chinese', () => {
  const texts = ['用 useSyncExternalStore 订阅状态', 'The word 缓存 means cache here', '漢字を読む', 'Привет']
  assert.deepEqual(texts.map(otherLanguage), ['en', 'zh', 'zh', 'zh'])
})
