import { isObject } from '../../../../../kit/base/json.ts'
import { TextIndex, type Field } from './text-index.ts'

/** Servers and models can write any amount, and the start says the most. */
const MAX_TEXT = 2000
const MAX_SCHEMA_DEPTH = 3
/** More than words can score. */
const NAMED = 1e6

export interface SearchableTool {
  server: string
  name: string
  description: string
  inputSchema: object
}

export class ToolIndex<Tool extends SearchableTool> {
  readonly #tools: Tool[]
  readonly #text: TextIndex
  readonly #byName = new Map<string, number[]>()

  constructor(tools: Tool[]) {
    this.#tools = [...tools]
    this.#text = new TextIndex(tools.map(fieldsOf))
    for (const [index, { server, name }] of tools.entries()) {
      for (const key of new Set([name, server + name, `mcp${server}${name}`].map(lettersOf))) {
        const others = this.#byName.get(key)
        if (others) others.push(index)
        else this.#byName.set(key, [index])
      }
    }
  }

  /** Best first, and none that has nothing of the query. A tool that the query names comes before all others. */
  search(query: string, limit: number): Tool[] {
    const text = query.slice(0, MAX_TEXT).trim()
    const scores = this.#text.scores(text)
    // Within a sentence, only a word such as read_file or readFile is surely meant as a name.
    const identifiers = text
      .match(/[\w.-]+/g)
      ?.filter((word) => /_|[a-z][A-Z].*[a-z]/.test(word) && /^[a-z]/.test(word))
    for (const word of new Set([text, ...(identifiers ?? [])])) {
      for (const index of this.#byName.get(lettersOf(word)) ?? []) {
        const name = this.#tools[index]?.name
        const isLetterForLetter = word === name || word.endsWith(`__${name ?? ''}`)
        scores[index] = (scores[index] ?? 0) + NAMED * (isLetterForLetter ? 2 : 1)
      }
    }
    return highest(scores, limit).flatMap((index) => this.#tools[index] ?? [])
  }
}

function fieldsOf({ server, name, description, inputSchema }: SearchableTool): Field[] {
  return [
    { text: name, weight: 2 },
    { text: server, weight: 1 },
    { text: description.slice(0, MAX_TEXT), weight: 1 },
    { text: parameterWords(inputSchema, MAX_SCHEMA_DEPTH).join(' ').slice(0, MAX_TEXT), weight: 0.3 },
  ]
}

function parameterWords(schema: unknown, depth: number): string[] {
  if (!isObject(schema) || depth < 0) return []
  const properties = isObject(schema.properties) ? schema.properties : {}
  const inner = [...Object.values(properties), schema.items, schema.anyOf, schema.oneOf].flat()
  return [
    ...Object.keys(properties),
    ...[schema.description, schema.enum].flat().filter((text) => typeof text === 'string'),
    ...inner.flatMap((part) => parameterWords(part, depth - 1)),
  ]
}

/** Names differ in case and punctuation from one place to the next. */
function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '') || name
}

/** The positions of the highest scores above 0, without sorting thousands for the sake of a few. */
function highest(scores: Float64Array, limit: number): number[] {
  const best: { index: number; score: number }[] = []
  scores.forEach((score, index) => {
    if (score <= (best[limit - 1]?.score ?? 0)) return
    best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { index, score })
    if (best.length > limit) best.pop()
  })
  return best.map(({ index }) => index)
}
