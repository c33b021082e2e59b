// Usage: run-tests.ts unit|e2e [part of a file name]. Node 20's test runner cannot find .ts files by itself.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ensureChromium } from '../test/support/chromium.ts'
import { ensureHost } from '../test/support/toolchain.ts'

const [kind = 'unit', filter = ''] = process.argv.slice(2)
const folder = join('test', kind)
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file) && file.includes(filter))
  .map((file) => join(folder, file))
if (files.length === 0) throw new Error(`No test file in ${folder} matches "${filter}"`)

const options = ['--import', 'tsx', '--import', './test/support/ignore-styles.ts', '--test', '--test-reporter=spec']
if (kind === 'e2e') {
  await ensureHost()
  await ensureChromium()
  // Each file runs a host and a browser of its own.
  options.push('--test-concurrency=1')
}
process.exitCode = spawnSync(process.execPath, [...options, ...files.sort()], { stdio: 'inherit' }).status ?? 1
