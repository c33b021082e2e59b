import assert from 'node:assert/strict'
import { lstat, mkdir, readFile, symlink, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { editSettings, parseSettings } from '../../../../kit/store/settings-format.ts'
import { SettingsStore } from '../../../../kit/store/settings-store.ts'
import { bridgeSettings } from '../../../../plugins/openai-bridge/settings.ts'
import { settingsSchemas } from '../../../../suite/host/settings-schemas.ts'
import { fc } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'
import { until } from '../../../support/until.ts'

const DEFAULTS = { enabled: true, shortcut: 'Alt+Q', translateTo: '' }
const parsed = (text) => parseSettings(text, settingsSchemas).values['quote-ask']

async function storeIn(t, folder) {
  const store = await SettingsStore.open(folder, settingsSchemas, assert.ifError)
  t.after(() => store.close())
  return store
}

test('every field is optional', () => {
  for (const text of ['', '\n', '// nothing yet', '{}', '{"quote-ask": {}}', '{"quote-ask": null}'])
    assert.deepEqual(parsed(text), DEFAULTS)
})

test('comments, trailing commas, CRLF and letter case make no difference', () => {
  assert.deepEqual(parsed('/* a */\r\n{\r\n\r\n"QUOTE-ask": {"Enabled": false, }, // b\r\n}'), {
    ...DEFAULTS,
    enabled: false,
  })
})

test('one of a fixed set of words matches in any letter case', () => {
  const { values } = parseSettings('{"bridge": {"network": "HTTPS "}}', { bridge: bridgeSettings })
  assert.equal(values.bridge.network, 'https')
})

test('a fault is named', () => {
  const faults = [
    ['{"quote-ask": {', /line 1, column 16: close brace expected/],
    ['[]', /must hold one object/],
    ['{"quote-ask": false}', /quote-ask must be an object/],
    ['{"quote-ask": {"enabled": "no"}}', /quote-ask\.enabled must be boolean/],
    ['{"quote-ask": {"enabled": true, "Enabled": false}}', /"Enabled" is there twice/],
    ['{"quote-ask": {"enabled": false},\n"quote-ask": {}}', /line 2: "quote-ask" is there twice/],
    ['{"version": 2}', /version is 2, and this release reads version 1/],
  ]
  for (const [text, cause] of faults) assert.throws(() => parsed(text), cause)
})

test('an edit changes one field and keeps the rest', () => {
  const files = fc.constantFrom(
    '',
    '{}',
    '// note',
    '{"Quote-Ask": {"ENABLED": false,}, "other": [1]} // note',
    '{"quote-ask": null}',
  )
  fc.assert(
    fc.property(files, fc.string({ unit: 'grapheme', maxLength: 10 }), (text, value) => {
      const edited = editSettings(text, 'quote-ask', 'translateTo', value)
      assert.deepEqual(parsed(edited), { ...parsed(text), translateTo: value })
      for (const kept of ['// note', '"other"']) assert.equal(edited.includes(kept), text.includes(kept))
    }),
  )
})

test('two hosts that write at once lose nothing, and each sees the change of the other', async (t) => {
  const folder = join(await tempFolder(t), 'sidekick')
  const stores = [await storeIn(t, folder), await storeIn(t, folder)]
  await Promise.all([stores[0].set('quote-ask', 'enabled', false), stores[1].set('quote-ask', 'translateTo', 'Welsh')])
  const hasBoth = ({ enabled, translateTo }) => !enabled && translateTo === 'Welsh'
  assert.ok(hasBoth(parsed(await readFile(stores[0].file, 'utf8'))))
  await until(() => stores.every((store) => hasBoth(store.state.get().values['quote-ask'])))
})

test('a lock that a dead host left does not block a write', async (t) => {
  const store = await storeIn(t, join(await tempFolder(t), 'sidekick'))
  await mkdir(`${store.file}.lock`, { recursive: true })
  await utimes(`${store.file}.lock`, 0, 0)
  await store.set('quote-ask', 'enabled', false)
  assert.equal(store.state.get().values['quote-ask'].enabled, false)
})

test('a settings file that links into a dotfiles folder stays a link, and edits there apply', async (t) => {
  const root = await tempFolder(t)
  const target = join(await tempFolder(t), 'mine.json')
  await writeFile(target, '{}')
  await mkdir(join(root, 'sidekick'))
  await symlink(target, join(root, 'sidekick/settings.json'))
  const store = await storeIn(t, join(root, 'sidekick'))
  await store.set('quote-ask', 'enabled', false)
  assert.ok((await lstat(store.file)).isSymbolicLink())
  await writeFile(target, '{"quote-ask": {"translateTo": "Welsh"}}')
  await until(() => store.state.get().values['quote-ask'].translateTo === 'Welsh')
})

test('a file that is too large, not UTF-8 or from a newer release is reported and left alone', async (t) => {
  const files = [
    [Buffer.alloc(2 * 1024 * 1024, ' '), /larger than/],
    [Buffer.from('\ufeff{}', 'utf16le'), /is not UTF-8/],
    [Buffer.from('{"version": 2}'), /version is 2/],
  ]
  for (const [content, cause] of files) {
    const folder = join(await tempFolder(t), 'sidekick')
    await mkdir(folder)
    await writeFile(join(folder, 'settings.json'), content)
    const store = await storeIn(t, folder)
    assert.match(store.state.get().fault, cause)
    await assert.rejects(store.set('quote-ask', 'enabled', false), cause)
    assert.ok(content.equals(await readFile(store.file)))
  }
})

test('a file that a failed save has emptied does not switch a plugin back on', async (t) => {
  const store = await storeIn(t, join(await tempFolder(t), 'sidekick'))
  await store.set('quote-ask', 'enabled', false)
  await writeFile(store.file, '')
  assert.match(await until(() => store.state.get().fault), /the file is empty/)
  assert.equal(store.state.get().values['quote-ask'].enabled, false)
})

test('a comment stays on the line that it is about', () => {
  const text = '{\n  "quote-ask": {\n    "shortcut": "Alt+W" // Q is taken\n  }\n}'
  assert.match(editSettings(text, 'quote-ask', 'enabled', false), /"Alt\+W" \/\/ Q is taken/)
})
