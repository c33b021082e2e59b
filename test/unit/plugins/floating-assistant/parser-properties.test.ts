import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SHORTCUT_PATTERN } from '../../../../kit/ui/shortcut.ts'
import { acceleratorOf } from '../../../../plugins/floating-assistant/host/shell/accelerator.ts'
import { withoutNoise } from '../../../../plugins/floating-assistant/host/speech/transcript.ts'
import { fc, unlessRefused } from '../../../support/property.ts'

test('any shortcut that the settings accept is refused in words, or is one that Chromium can read', () => {
  const modifier = fc.constantFrom('ctrl', 'Control', 'ALT', 'option', 'Mod', 'cmd', 'shift')
  const parts = [
    fc.array(modifier, { minLength: 1, maxLength: 3 }),
    fc.constantFrom('a', 'Z', '7', 'SPACE', 'F5'),
    fc.constantFrom('+', ' + '),
  ]
  fc.assert(
    fc.property(...parts, fc.boolean(), (held, key, plus, isApple) => {
      const shortcut = [...held, key].join(plus)
      fc.pre(new RegExp(SHORTCUT_PATTERN).test(shortcut))
      const accelerator = unlessRefused(() => acceleratorOf(shortcut, isApple))
      if (accelerator !== undefined)
        assert.match(accelerator, /^((Mac)?Ctrl\+(Command\+)?|Command\+|Alt\+)(Shift\+)?([A-Z\d]|Space)$/)
    }),
  )
})

test('whatever noise stands between the sentences of a transcript, the sentences are what is left', () => {
  const sentence = fc.constantFrom('Hello there.', 'Is it (really) so?', 'Two * three!', '你好。')
  const noise = fc.constantFrom('[BLANK_AUDIO]', '(wind blowing)', '（笑）', '*sighs*', '♪', '【音乐】', '\n')
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.array(noise, { maxLength: 3 }), sentence)), (parts) => {
      const spoken = parts.map(([, words]) => words).join(' ')
      assert.equal(withoutNoise(parts.flat(2).join(' ')), spoken.replaceAll('。 你', '。你'))
    }),
  )
})
