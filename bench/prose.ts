import { createHash } from 'node:crypto'

const WORDS =
  `the a of to in is that for it with as on this be when each from not or which cache request retry queue worker
socket parser token buffer schema index latency timeout handler session stream client server module config migration
lock thread commit branch payload header cursor snapshot returns throws reads writes blocks expires validates encodes
flushes resolves stale pending atomic bounded optional remote nested invalid empty concurrent first slowly already never
because unless before after although 缓存 请求 重试 队列 连接 超时 索引 配置 并发 失效 校验 返回`.split(/\s+/)

/** Varied text of a given number of words, the same for the same seed. */
export function prose(wordCount: number, seed: number): string {
  const noise = createHash('shake256', { outputLength: wordCount }).update(String(seed)).digest()
  const words = [...noise].map((byte) => WORDS[byte % WORDS.length] ?? '')
  return words
    .map((word, index) => word + (index % 55 === 54 ? '.\n\n' : index % 11 === 10 ? '. ' : ' '))
    .join('')
    .trim()
}
