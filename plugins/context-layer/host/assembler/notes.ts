// What has changed since the system prompt was made goes into the history, so that the cached prefix holds.
import { hashOf } from '../config/paths.ts'
import { layerBlock, type Section } from './section.ts'

/** Logged with each note, so that what the model knows can be worked out from the messages that it still sees. */
export interface NoteRecord {
  entryPoint: string
  /** `after` is the hash of the text that the note listed changes to. Without it, the note gave the whole text. */
  layers: Record<string, { text: string; after?: string; retracted?: string[] }>
}

export interface Knowledge {
  entryPoint: string
  layers: Map<string, string>
  /** By layer, every line that the model has seen and has not been told to drop. */
  believed: Map<string, string[]>
  /** Compaction has taken a link out of their chain of changes. */
  muddled: Set<string>
}

export interface Change {
  name: string
  text: string
  /** Lines that have left the text, and are untrue now. Absent where the lines lean on each other. */
  retracted?: string[]
}

const shortHash = (text: string): string => hashOf(text).slice(0, 12)

export function knowledgeAfter(section: Section, records: NoteRecord[]): Knowledge {
  const layers = new Map(Object.entries(section.layers))
  const believed = new Map([...layers].map(([name, text]) => [name, text.split('\n')]))
  const muddled = new Set<string>()
  for (const [name, { text, after, retracted = [] }] of records.flatMap((record) => Object.entries(record.layers))) {
    const known = layers.get(name) ?? ''
    if (after === undefined) muddled.delete(name)
    else if (after !== shortHash(known) && text !== known) muddled.add(name)
    layers.set(name, text)
    const kept = after === undefined ? [] : (believed.get(name) ?? []).filter((line) => !retracted.includes(line))
    believed.set(name, [...new Set([...kept, ...text.split('\n')])])
  }
  return { entryPoint: records.at(-1)?.entryPoint ?? section.entryPoint, layers, believed, muddled }
}

export function linesOnlyIn(text: string, other: string): string[] {
  const others = new Set(other.split('\n'))
  return text.split('\n').filter((line) => line.trim() !== '' && !others.has(line))
}

/** Lists the changed lines of a list, and gives anything else whole. */
export function describeChange(
  { name, text, retracted }: Change,
  knowledge: Knowledge,
): { words: string; after?: string } {
  if (text === '') return { words: `The layer "${name}" no longer applies.` }
  const known = knowledge.layers.get(name) ?? ''
  const whole = known === '' ? layerBlock(name, text) : `This replaces the layer "${name}":\n${layerBlock(name, text)}`
  const added = linesOnlyIn(text, known)
  if (known === '' || knowledge.muddled.has(name) || !retracted) return { words: whole }
  const listed = [
    ...(added.length > 0 ? [`New in the layer "${name}":`, ...added] : []),
    ...(retracted.length > 0 ? [`No longer true in the layer "${name}":`, ...retracted] : []),
  ].join('\n')
  return listed.length < whole.length ? { words: listed, after: shortHash(known) } : { words: whole }
}
