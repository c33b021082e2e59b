import assert from 'node:assert/strict'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { safeName, saveUpload } from '../../../../plugins/openai-bridge/host/files/upload.ts'
import { fc } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

test('everyday names are kept, and those that mean something to a system are not', () => {
  const names = ['报告 (2).pdf', 'C:\\fakepath\\a.txt', '.env', 'NUL.txt', 'Agents.md', '']
  assert.deepEqual(names.map(safeName), ['报告 (2).pdf', 'a.txt', '_env', '_NUL.txt', '_Agents.md', 'file'])
})

test('any name becomes one short, visible file name', () => {
  const pieces = fc.oneof(
    fc.constantFrom('..', '/', '\\', '.', ' ', '\0', ':', '字'.repeat(90)),
    fc.string({ unit: 'binary' }),
  )
  fc.assert(
    fc.property(fc.array(pieces), (given) => {
      const name = safeName(given.join(''))
      assert.match(name, /^[^./\\:\0][^/\\:\0]*(?<![. ])$/)
      assert.ok(Buffer.byteLength(name) < 250)
    }),
  )
})

test('uploads of one name at the same time all arrive, and one that breaks off leaves nothing', async (t) => {
  const workspace = await tempFolder(t)
  async function* body(breaks) {
    yield Buffer.from('some')
    if (breaks) throw new Error('cut')
  }
  await Promise.all([1, 2, 3].map(() => saveUpload(workspace, 'a.txt', body(false))))
  await assert.rejects(saveUpload(workspace, 'b.txt', body(true)), /cut/)
  assert.deepEqual((await readdir(join(workspace, '_inbox'))).sort(), ['a-2.txt', 'a-3.txt', 'a.txt'])
})
