import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { CodedError, messageOf } from '../../../../../kit/base/errors.ts'
import { requireSecure } from '../secure-url.ts'
import { tooLarge, type Bounds } from './limits.ts'

const MAX_REDIRECTS = 10

export async function download(url: URL, file: string, { limits, signal }: Bounds): Promise<void> {
  const body = await bodyAt(url, signal, MAX_REDIRECTS)
  async function* limited(): AsyncGenerator<Uint8Array> {
    let bytes = 0
    for await (const chunk of body) {
      bytes += chunk.length
      if (bytes > limits.downloadBytes) throw tooLarge('The download', limits.downloadBytes)
      yield chunk
    }
  }
  await pipeline(limited, createWriteStream(file), { signal })
}

/** Follows redirects itself, so that each is checked before it is requested. */
async function bodyAt(url: URL, signal: AbortSignal, redirectsLeft: number): Promise<ReadableStream<Uint8Array>> {
  const { ok, status, headers, body } = await fetch(url, { redirect: 'manual', signal }).catch((error: unknown) => {
    throw new CodedError('unreachable', `${url.host} cannot be reached: ${messageOf((error as Error).cause ?? error)}`)
  })
  if (ok && body && !headers.get('content-type')?.startsWith('text/html')) return body
  await body?.cancel()
  const location = headers.get('location')
  if (ok) throw new CodedError('invalid', `${url.host} answered with a web page, not with the file itself`)
  if (!location || status >= 400) throw new CodedError('unreachable', `${url.host} answered with status ${status}`)
  if (redirectsLeft === 0) throw new CodedError('unreachable', `${url.host} redirects too often`)
  const next = new URL(location, url)
  requireSecure(next)
  if (url.protocol === 'https:' && next.protocol === 'http:') {
    throw new CodedError('invalid', `${url.host} redirects from https to http`)
  }
  return bodyAt(next, signal, redirectsLeft - 1)
}
