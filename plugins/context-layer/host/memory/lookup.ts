// Finding facts across the scopes that a conversation has.
import { CodedError } from '../../../../kit/base/errors.ts'
import { indexesOf } from '../../../../kit/base/text.ts'
import type { MemoryScope } from '../../state.ts'
import { asFact, keyOf } from './fact-file.ts'
import type { Memory } from './memory.ts'
import { search } from './search.ts'

interface Scope {
  scope: MemoryScope
  /** Undefined for the user's. */
  project: string | undefined
}

export type Found = Scope & { text: string }

export function scopesOf(project: string | undefined): Scope[] {
  return [{ scope: 'user', project: undefined }, ...(project ? [{ scope: 'project', project } as const] : [])]
}

export const listed = (found: Found[]): string => found.map(({ scope, text }) => `- (${scope}) ${text}`).join('\n')

/** Without a query, the newest of each scope. */
export async function recall(memory: Memory, scopes: Scope[], query: string, limit: number): Promise<Found[]> {
  const lists = await Promise.all(scopes.map((scope) => memory.list(scope.project)))
  const hits = /[\p{L}\p{N}]/u.test(query)
    ? search(lists, query, limit)
    : lists.flatMap(({ facts }, list) =>
        facts
          .slice(-limit)
          .reverse()
          .map((text) => ({ list, text })),
      )
  return hits.flatMap(({ list, text }) => (scopes[list] ? [{ ...scopes[list], text }] : []))
}

/** The fact that is this text, in each scope that has it, or else the only one that contains it. It never guesses. */
export async function identify(memory: Memory, scopes: Scope[], text: string): Promise<Found[]> {
  // As the index and recall show a fact.
  const key = keyOf(
    asFact(text)
      .replace(/^\((user|project)\) |[a-z\d]*…$/gi, '')
      .trim(),
  )
  const containing: Found[] = []
  for (const scope of key === '' ? [] : scopes) {
    const facts = new Set((await memory.list(scope.project)).facts.filter((fact) => hasWords(keyOf(fact), key)))
    for (const fact of facts) containing.push({ ...scope, text: fact })
  }
  const same = containing.filter((fact) => keyOf(fact.text) === key)
  if (same.length > 0) return same
  if (containing.length === 1) return containing
  const nearest = containing.length > 0 ? containing.slice(0, 5) : await recall(memory, scopes, text, 5)
  const cause = containing.length > 0 ? 'Several facts contain that text' : 'No fact contains that text'
  throw new CodedError('not-found', nearest.length > 0 ? `${cause}. Give one in full:\n${listed(nearest)}` : cause)
}

/** "tea" is not in "team". */
function hasWords(text: string, part: string): boolean {
  const splitsWord = (at: number): boolean => /^[a-z\d]{2}/.test(text.slice(at - 1, at + 1))
  return indexesOf(text, part).some((at) => !splitsWord(at) && !splitsWord(at + part.length))
}
