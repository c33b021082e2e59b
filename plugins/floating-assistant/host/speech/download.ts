import { createHash } from 'node:crypto'
import { createReadStream, createWriteStream } from 'node:fs'
import { mkdir, rename, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { CodedError } from '../../../../kit/base/errors.ts'
import { causeOf } from './http.ts'

export interface Download {
  url: string
  file: string
  sha1: string
  signal: AbortSignal
  /** `total` is missing where the server does not say. */
  onProgress: (received: number, total?: number) => void
}

export const partOf = (file: string): string => `${file}.part`

/** Goes on from where an earlier attempt ended. The file gets its name only once its checksum is right. */
export async function download(job: Download): Promise<void> {
  const part = partOf(job.file)
  await mkdir(dirname(part), { recursive: true, mode: 0o700 })
  await fetchRest(job, part).catch((error: unknown) => {
    throw new CodedError('download-failed', causeOf(error))
  })
  const hash = createHash('sha1')
  await pipeline(createReadStream(part), hash, { signal: job.signal })
  if (hash.digest('hex') === job.sha1) return rename(part, job.file)
  await rm(part)
  throw new CodedError('bad-checksum', `${job.url} does not have the checksum ${job.sha1}`)
}

async function fetchRest({ url, signal, onProgress }: Download, part: string): Promise<void> {
  const had = (await stat(part).catch(() => undefined))?.size ?? 0
  const { ok, status, headers, body } = await fetch(url, { signal, headers: { range: `bytes=${had}-` } })
  if (!ok || !body) {
    await body?.cancel()
    // Nothing lies beyond what we have.
    if (status === 416 && had > 0) return
    throw new Error(`HTTP ${status} from ${url}`)
  }
  // A server that knows no ranges sends it all again.
  let received = status === 206 ? had : 0
  const length = headers.get('content-length')
  const total = length ? received + Number(length) : undefined
  const file = createWriteStream(part, { flags: status === 206 ? 'a' : 'w' })
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk
      onProgress((received += chunk.length), total)
    }
  }
  await pipeline(counted(body), file)
}
