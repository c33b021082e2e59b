import { on } from 'node:events'
import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { PassThrough, type Readable } from 'node:stream'
import { Parser, type ReadEntry } from 'tar'
import type { Bounds } from './limits.ts'
import { notAFile, partsOf, writeTree, type Entry } from './tree-writer.ts'

/** Takes a tar stream, compressed or not. */
export async function unpackTar(input: Readable, root: string, { limits, signal: outer }: Bounds): Promise<void> {
  const parser = new Parser({ strict: true })
  // The parser does not end the entry that it is in when it fails, so its failure has to stop the writing.
  const failure = new AbortController()
  const signal = AbortSignal.any([outer, failure.signal])
  for (const stream of [input, parser]) stream.on('error', (error) => failure.abort(error))
  const found = on(parser, 'entry', { close: ['end'], signal }) as AsyncIterable<[ReadEntry]>
  input.on('data', (chunk: Buffer) => parser.write(chunk) || input.pause()).on('end', () => parser.end())
  parser.on('drain', () => input.resume())
  try {
    await writeTree(entriesOf(found, root), root, { limits, signal })
    signal.throwIfAborted()
  } catch (error) {
    throw signal.aborted ? signal.reason : error
  } finally {
    input.destroy()
  }
}

async function* entriesOf(found: AsyncIterable<[ReadEntry]>, root: string): AsyncGenerator<Entry> {
  for await (const [entry] of found) {
    const { type, path, size, mode = 0, linkpath = '' } = entry
    if (type === 'Directory') yield { type: 'folder', path }
    else if (type === 'SymbolicLink') yield { type: 'link', path, target: linkpath }
    else if (type === 'Link') {
      const original = join(root, ...partsOf(linkpath))
      yield { type: 'file', path, size: (await stat(original)).size, mode, open: () => createReadStream(original) }
    } else if (type.endsWith('File')) {
      yield { type: 'file', path, size, mode, open: () => entry.pipe(new PassThrough()) }
    } else throw notAFile(path)
    // The next entry comes only when this one has been read.
    entry.resume()
  }
}
