import assert from 'node:assert/strict'
import { test } from 'node:test'
import { splitAtPaths, wholePath } from '../../../../kit/ui/paths/find-paths.ts'
import { fc } from '../../../support/property.ts'

const pathsIn = (text) => splitAtPaths(text).flatMap((piece) => piece.path ?? [])

test('paths are found in each way that people write them, without the punctuation around them', () => {
  const cases = {
    'See C:\\Users\\me\\a.txt.': 'C:\\Users\\me\\a.txt',
    '在"D:\\我的文档\\第1卷 奇点.txt"里': 'D:\\我的文档\\第1卷 奇点.txt',
    'Open @"my notes/a.md" now': 'my notes/a.md',
    '(\\\\server\\share\\a.txt)': '\\\\server\\share\\a.txt',
    '文件/home/me/a.ts已修改，': '/home/me/a.ts',
    'at /srv/app.js:12:3': '/srv/app.js',
  }
  for (const [text, path] of Object.entries(cases)) assert.deepEqual(pathsIn(text), [path])
  assert.deepEqual(
    ['src/a.ts:7', 'npm test', 'a()'].map((code) => wholePath(code)?.path),
    ['src/a.ts', undefined, undefined],
  )
})

test('a URL is never taken for a path', () => {
  assert.deepEqual(pathsIn('http://example.test/a/b file:///c:/x ftp://h/p?q=/x and/or 1/2 me@example.test/x'), [])
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) =>
      assert.deepEqual(pathsIn(`see ${url}`), []),
    ),
  )
})

test('splitting loses no character', () => {
  const pieces = fc.constantFrom('C:\\', '/', '@', '"', '\\\\a\\', 'a.b', ' ', '。', '字', ':1', '.')
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
      assert.equal(
        splitAtPaths(parts.join(''))
          .map((piece) => piece.raw ?? piece)
          .join(''),
        parts.join(''),
      )
    }),
  )
})
