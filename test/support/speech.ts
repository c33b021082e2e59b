// Stand-ins for what speech needs outside the suite.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import which from 'which'
import { run } from './run.ts'
import { LOCAL_FOLDER } from './toolchain.ts'

interface Test {
  after: (cleanUp: () => void) => void
}

/** A test's `skip`: the reason, or false if all the programs are there. */
export function lacking(...programs: string[]): string | false {
  const missing = programs.filter((name) => !which.sync(name, { nothrow: true }))
  return missing.length > 0 && `not installed: ${missing.join(', ')}`
}

/** The URL of a server that lasts as long as the test. */
export async function serve(test: Test, listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1')
  test.after(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}

/** Writes a shell script that takes whisper.cpp's place. */
export async function scriptAt(file: string, lines: string): Promise<string> {
  await writeFile(file, `#!/bin/sh\n${lines}\n`, { mode: 0o755 })
  return file
}

/** whisper.cpp itself: from the PATH, or else from conda-forge if micromamba is there to get it. */
export async function realWhisper(): Promise<string | undefined> {
  const folder = join(LOCAL_FOLDER, 'whisper')
  const command = (await which('whisper-cli', { nothrow: true })) ?? join(folder, 'bin/whisper-cli')
  if (!existsSync(command) && !lacking('micromamba')) {
    const from = ['--override-channels', '--channel', 'conda-forge', 'whisper.cpp']
    await run('micromamba', ['create', '--yes', '--quiet', '--prefix', folder, ...from])
  }
  return existsSync(command) ? command : undefined
}

/**
 * A model in whisper.cpp's format whose weights are nearly all zero. It says "hello" whatever it hears.
 * With it the real program runs from its arguments to its output.
 */
export function parrotModel(): Buffer {
  const [words, width, mels, bins] = [51864, 64, 80, 201]
  const vocabulary = [' hello', ' ']
  const integers = (...values: number[]): Buffer => Buffer.from(Int32Array.from(values).buffer)
  const tensor = (name: string, shape: number[], isHalf = false, values: Record<number, number> = {}): Buffer[] => {
    const data = Buffer.alloc(shape.reduce((a, b) => a * b, isHalf ? 2 : 4))
    for (const [at, value] of Object.entries(values)) {
      if (isHalf) data.writeUInt16LE(value, 2 * Number(at))
      else data.writeFloatLE(value, 4 * Number(at))
    }
    return [integers(shape.length, name.length, Number(isHalf), ...shape), Buffer.from(name), data]
  }
  const layer = (name: string, shape: number[], biases?: number): Buffer[] => [
    ...tensor(`decoder.blocks.0.${name}.weight`, shape, shape.length > 1),
    ...(biases ? tensor(`decoder.blocks.0.${name}.bias`, [biases]) : []),
  ]
  const [HALF_EIGHT, HALF_MINUS_EIGHT, END] = [0x4800, 0xc800, 50256]
  return Buffer.concat([
    integers(0x67676d6c, words, 1500, width, 1, 0, 448, width, 1, 1, mels, 1),
    integers(mels, bins),
    Buffer.alloc(4 * mels * bins),
    integers(vocabulary.length),
    ...vocabulary.flatMap((word) => [integers(word.length), Buffer.from(word)]),
    ...tensor('encoder.positional_embedding', [width, 1500]),
    ...tensor('encoder.conv1.weight', [3, mels, width], true),
    ...tensor('encoder.conv1.bias', [1, width]),
    ...tensor('encoder.conv2.weight', [3, width, width], true),
    ...tensor('encoder.conv2.bias', [1, width]),
    ...tensor('encoder.ln_post.weight', [width]),
    ...tensor('encoder.ln_post.bias', [width]),
    ...tensor('decoder.positional_embedding', [width, 448]),
    ...['attn_ln', 'cross_attn_ln', 'mlp_ln'].flatMap((name) => layer(name, [width], width)),
    ...['attn', 'cross_attn'].flatMap((name) => [
      ...['query', 'value', 'out'].flatMap((part) => layer(`${name}.${part}`, [width, width], width)),
      ...layer(`${name}.key`, [width, width]),
    ]),
    ...layer('mlp.0', [width, 4 * width], 4 * width),
    ...layer('mlp.2', [4 * width, width], width),
    // These four numbers make the first word the likeliest, and after it the end.
    ...tensor('decoder.token_embedding.weight', [width, words], true, {
      0: HALF_EIGHT,
      [END * width]: HALF_MINUS_EIGHT,
    }),
    ...tensor('decoder.ln.bias', [width], false, { 0: 8 }),
    ...tensor('decoder.ln.weight', [width], false, { 0: -2 }),
  ])
}
