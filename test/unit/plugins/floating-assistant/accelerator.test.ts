import assert from 'node:assert/strict'
import { test } from 'node:test'
import { acceleratorOf } from '../../../../plugins/floating-assistant/host/shell/accelerator.ts'

test('Mod is Command on a Mac and Ctrl elsewhere, however the hotkey is written', () => {
  assert.equal(acceleratorOf('Mod+Shift+Space', false), 'Ctrl+Shift+Space')
  assert.equal(acceleratorOf('shift + mod + space', true), 'Command+Shift+Space')
  assert.equal(acceleratorOf('Control+k', true), 'MacCtrl+K')
  assert.equal(acceleratorOf(' ', false), '')
})

test('a hotkey that the browser cannot bind is refused', () => {
  for (const hotkey of ['Ctrl+Alt+K', 'Meta+K', 'Ctrl+F5'])
    assert.throws(() => acceleratorOf(hotkey, false), { code: 'bad-hotkey' })
})
