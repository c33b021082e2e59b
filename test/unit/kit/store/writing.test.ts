import assert from 'node:assert/strict'
import { chmod, readdir, readFile, stat, symlink, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { withFileLock } from '../../../../kit/store/file-lock.ts'
import { writeText } from '../../../../kit/store/text-file.ts'
import { run } from '../../../support/run.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

const onUnix = { skip: process.platform === 'win32' }

test('a disk that takes only part of the text leaves the old file, and says so', onUnix, async (t) => {
  const folder = await tempFolder(t)
  const file = join(folder, 'memory.md')
  await writeFile(file, 'old')
  const script = `import('./kit/store/text-file.ts').then(({ writeText }) => writeText(process.argv[1], 'x'.repeat(1e7)))`
  const limited = ['-c', 'ulimit -f 2000 && exec "$@"', 'sh', process.execPath, '--import', 'tsx', '-e', script, file]
  await assert.rejects(run('sh', limited), /memory\.md cannot be written: EFBIG/)
  assert.deepEqual([await readdir(folder), await readFile(file, 'utf8')], [['memory.md'], 'old'])
})

test('a file keeps its mode, unless another is asked for', onUnix, async (t) => {
  const file = join(await tempFolder(t), 'a')
  await writeFile(file, '')
  await chmod(file, 0o666)
  await writeText(file, 'one')
  assert.equal((await stat(file)).mode & 0o777, 0o666)
  await writeText(file, 'two', 0o600)
  assert.equal((await stat(file)).mode & 0o777, 0o600)
})

test('a holder that is slow keeps its lock', async (t) => {
  const file = join(await tempFolder(t), 'a')
  const order = []
  let waiter
  await withFileLock(file, async () => {
    const tenSecondsAgo = new Date(Date.now() - 10_000)
    await utimes(`${file}.lock`, tenSecondsAgo, tenSecondsAgo)
    waiter = withFileLock(file, async () => order.push('waiter'))
    // Nothing tells that the waiter has tried and failed.
    await Promise.race([waiter, sleep(200)])
    order.push('holder')
  })
  await waiter
  assert.deepEqual(order, ['holder', 'waiter'])
})

test('a link to nowhere in the place of a lock does not block for ever', { ...onUnix, timeout: 10_000 }, async (t) => {
  const folder = await tempFolder(t)
  await symlink('nowhere', join(folder, 'a.lock'))
  assert.equal(await withFileLock(join(folder, 'a'), async () => 'edited'), 'edited')
  assert.deepEqual(await readdir(folder), [])
})
