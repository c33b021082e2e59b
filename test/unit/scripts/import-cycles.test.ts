import assert from 'node:assert/strict'
import { readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { build } from 'esbuild'
import { tempFolder } from '../../support/temp-folder.ts'

/** Each as the files on it. An `import type` is gone before the code runs, and does not count. */
async function cyclesIn(root, folders) {
  const lists = folders.map(async (folder) =>
    (await readdir(join(root, folder), { recursive: true })).map((file) => `./${join(folder, file)}`),
  )
  const files = (await Promise.all(lists)).flat().filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  const { metafile } = await build({
    stdin: { contents: files.map((file) => `import ${JSON.stringify(file)}`).join('\n'), resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    packages: 'external',
    external: ['*.css'],
    format: 'esm',
    metafile: true,
    write: false,
  })
  const cycles = []
  const visited = new Set()
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push(trail.slice(trail.indexOf(file)))
    if (visited.has(file)) return
    visited.add(file)
    for (const { path } of metafile.inputs[file]?.imports ?? []) visit(path, [...trail, file])
  }
  visit('<stdin>', [])
  return cycles
}

test('the product has no import cycle', async () => {
  assert.deepEqual(await cyclesIn(process.cwd(), ['kit', 'plugins', 'suite']), [])
})

test('a cycle is found, also through an import on demand', async (t) => {
  const folder = await tempFolder(t)
  await writeFile(join(folder, 'a.ts'), "import './b.ts'")
  await writeFile(join(folder, 'b.ts'), "export const load = () => import('./a.ts')")
  assert.deepEqual(await cyclesIn(folder, ['.']), [['a.ts', 'b.ts']])
})
