import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { download, partOf } from '../../../../plugins/floating-assistant/host/speech/download.ts'
import { serve } from '../../../support/speech.ts'
import { tempFolder } from '../../../support/temp-folder.ts'
import { until } from '../../../support/until.ts'

const content = Buffer.from(Array.from({ length: 5000 }, (_, at) => at).join())
const sha1 = createHash('sha1').update(content).digest('hex')

function inRanges({ headers }, response) {
  const from = Number(/\d+/.exec(headers.range)[0])
  if (from >= content.length) response.writeHead(416).end()
  else response.writeHead(206, { 'content-length': content.length - from }).end(content.subarray(from))
}

async function setUp(t, listener, had?) {
  const [folder, progress, cancel] = [await tempFolder(t), [], new AbortController()]
  const file = join(folder, 'model.bin')
  if (had) await writeFile(partOf(file), had)
  const onProgress = (...numbers) => progress.push(numbers)
  const job = { url: await serve(t, listener), file, sha1, signal: cancel.signal, onProgress }
  return { job, progress, cancel, files: () => readdir(folder) }
}

for (const ending of ['cancelled', 'broken']) {
  test(`a ${ending} download goes on where it ended`, async (t) => {
    const requests = []
    const { job, progress, cancel, files } = await setUp(t, (request, response) => {
      if (requests.push(request) > 1) inRanges(request, response)
      else response.writeHead(200, { 'content-length': content.length }).write(content.subarray(0, 1000))
    })
    const first = assert.rejects(download(job), { code: 'download-failed' })
    await until(() => statSync(partOf(job.file), { throwIfNoEntry: false })?.size === 1000)
    if (ending === 'cancelled') cancel.abort()
    else requests[0].socket.destroy()
    await first
    await download({ ...job, signal: new AbortController().signal })
    assert.equal(requests[1].headers.range, 'bytes=1000-')
    assert.deepEqual(progress.at(-1), [content.length, content.length])
    assert.deepEqual([await files(), await readFile(job.file)], [['model.bin'], content])
  })
}

test('a server without ranges, and a part that is already whole, both give the file', async (t) => {
  for (const { job } of [await setUp(t, (_, out) => out.end(content), 'old'), await setUp(t, inRanges, content)]) {
    await download(job)
    assert.deepEqual(await readFile(job.file), content)
  }
})

test('a file with the wrong checksum is deleted, and an HTTP error is named', async (t) => {
  const { job, files } = await setUp(t, inRanges, 'wrong')
  await assert.rejects(download(job), { code: 'bad-checksum' })
  assert.deepEqual(await files(), [])
  await assert.rejects(download((await setUp(t, (_, out) => out.writeHead(404).end())).job), /HTTP 404/)
})
