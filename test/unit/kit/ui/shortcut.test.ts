import assert from 'node:assert/strict'
import { test } from 'node:test'
import { matchesShortcut, SHORTCUT_PATTERN } from '../../../../kit/ui/shortcut.ts'

const press = (key, code, held) => ({
  key,
  code,
  ctrlKey: false,
  altKey: false,
  shiftKey: false,
  metaKey: false,
  ...held,
})

test('a shortcut needs exactly its modifiers', () => {
  assert.ok(matchesShortcut('alt + Q', press('q', 'KeyQ', { altKey: true }), false))
  assert.ok(!matchesShortcut('Alt+Q', press('Q', 'KeyQ', { altKey: true, shiftKey: true }), false))
  assert.ok(!matchesShortcut('', press('', '', {}), false))
})

test('Mod is Cmd on a Mac and Ctrl elsewhere', () => {
  const command = press('k', 'KeyK', { metaKey: true })
  assert.deepEqual([matchesShortcut('Mod+K', command, true), matchesShortcut('Mod+K', command, false)], [true, false])
})

test("it follows the layout's letter, and the key's place when there is no letter", () => {
  assert.ok(matchesShortcut('Alt+Q', press('q', 'KeyA', { altKey: true }), false))
  assert.ok(matchesShortcut('Alt+Q', press('œ', 'KeyQ', { altKey: true }), true))
  assert.ok(matchesShortcut('Alt+Q', press('Process', 'KeyQ', { altKey: true }), false))
})

test('a shortcut that would swallow typing is not valid', () => {
  const pattern = new RegExp(SHORTCUT_PATTERN, 'u')
  for (const valid of ['', 'Alt+Q', 'CMD + shift + 1', 'Shift+Ctrl+F2']) assert.match(valid, pattern)
  for (const invalid of ['Q', 'Shift+Q', 'Alt+', 'Alt+Shift', 'Hyper+Q']) assert.doesNotMatch(invalid, pattern)
})
