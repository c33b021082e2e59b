// Prose that compresses as real prose does: the English and Chinese manuals of the pinned host's packages.
import { readdirSync, readFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKOUT } from '../test/support/run.ts'

const PACKAGES = join(CHECKOUT, 'test/support/pinned-host/node_modules/@deepseek-ai')

/** Hands out paragraphs, never the same one twice. */
export class RealText {
  readonly #paragraphs: string[]

  constructor() {
    const manuals = readdirSync(PACKAGES)
      .sort()
      .map((name, index) => join(PACKAGES, name, index % 3 === 2 ? 'README.zh.md' : 'README.md'))
      .filter(existsSync)
    const paragraphs = manuals.flatMap((file) => readFileSync(file, 'utf8').split('\n\n'))
    this.#paragraphs = [...new Set(paragraphs.filter((text) => /^[\p{L}`][^\n$]{120,}$/u.test(text)))]
  }

  take(bytes: number): string {
    let text = ''
    while (Buffer.byteLength(text) < bytes) {
      const paragraph = this.#paragraphs.pop()
      if (paragraph === undefined) throw new Error('The manuals have run out')
      text += `${paragraph}\n\n`
    }
    return new TextDecoder().decode(Buffer.from(text).subarray(0, bytes), { stream: true }).trim()
  }
}
