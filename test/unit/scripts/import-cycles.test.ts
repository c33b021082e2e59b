import assert from 'node:assert/strict'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import ts from 'typescript'
import { tempFolder } from '../../support/temp-folder.ts'

/** Each as the files on it. */
async function cyclesIn(root, folders) {
  const lists = folders.map(async (folder) =>
    (await readdir(join(root, folder), { recursive: true })).map((file) => join(folder, file)),
  )
  const imports = new Map()
  for (const file of (await Promise.all(lists)).flat().filter((file) => /\.tsx?$/.test(file))) {
    const { importedFiles } = ts.preProcessFile(await readFile(join(root, file), 'utf8'))
    const paths = importedFiles.flatMap(({ fileName }) => (fileName.startsWith('.') ? join(file, '..', fileName) : []))
    imports.set(file, paths)
  }
  const cycles = []
  const visited = new Set()
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push(trail.slice(trail.indexOf(file)))
    if (visited.has(file)) return
    visited.add(file)
    for (const path of imports.get(file) ?? []) visit(path, [...trail, file])
  }
  for (const file of imports.keys()) visit(file, [])
  return cycles
}

test('the product has no import cycle', async () => {
  assert.deepEqual(await cyclesIn(process.cwd(), ['kit', 'plugins', 'suite']), [])
})

test('a cycle is found, also through a type and an import on demand', async (t) => {
  const folder = await tempFolder(t)
  await writeFile(join(folder, 'a.ts'), "import type { load } from './b.ts'")
  await writeFile(join(folder, 'b.ts'), "export const load = () => import('./a.ts')")
  assert.deepEqual(await cyclesIn(folder, ['.']), [['a.ts', 'b.ts']])
})
