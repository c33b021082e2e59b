// Puts the assembled layers before the model: into the system prompt at first, and as notes from then on.
import type { AssembledLayer } from '../../../../kit/contracts/assembler.ts'
import { firstEntryPoint } from '../../../../kit/dsh/node/entry-points.ts'
import type { SectionSource, Step } from '../../../../kit/dsh/node/own-section.ts'
import { PLUGIN } from '../../constants.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import { hashOf } from '../config/paths.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'
import type { Situation } from '../situation.ts'
import type { OwnLayer, OwnOccasion } from './assembler.ts'
import { describeChange, knowledgeAfter, linesOnlyIn, type Change, type Knowledge, type NoteRecord } from './notes.ts'
import { readSection, writeSection } from './section.ts'

const SUMMARY = { en: 'Context updated:', zh: '上下文已更新：' }

/** The section is made anew only when the user has changed this conversation's choices, or switched off a layer in it. */
export async function sectionFor(core: Core, conversationId: string, logged: string | undefined): Promise<string> {
  const situation = await core.situationOf(conversationId)
  const begun = logged === undefined ? undefined : readSection(logged)
  const choices = choicesStamp(situation)
  const isSwitchedOff = ({ name, setting }: OwnLayer): boolean =>
    setting !== undefined && !core.settings.get()[setting] && begun?.layers[name] !== undefined
  if (logged !== undefined && begun?.choices === choices && !core.assembler.layers.some(isSwitchedOff)) return logged
  const entryPoint = begun?.entryPoint ?? firstEntryPoint(core.ctx, conversationId)
  const assembled = await core.assembler.assemble(core.assembler.occasion(situation, entryPoint))
  const layers = Object.fromEntries(assembled.flatMap(({ name, text }) => (text ? [[name, text]] : [])))
  return writeSection({ entryPoint, choices, layers })
}

export async function noteFor(core: Core, step: Step): ReturnType<SectionSource['note']> {
  const knowledge = knowledgeAfter(readSection(step.section), step.records as NoteRecord[])
  const entryPoint = step.entryPoint ?? knowledge.entryPoint
  const occasion = core.assembler.occasion(await core.situationOf(step.conversationId), entryPoint)
  const { changes, current } = await changesSince(core, knowledge, occasion)
  for (const layer of core.assembler.layers) if (current.get(layer.name)) await layer.onSent?.(occasion).catch(report)

  const described = changes
    .map((change) => ({ ...change, ...describeChange(change, knowledge) }))
    .filter(({ words }) => words)
  const arrival = entryPoint === knowledge.entryPoint ? '' : occasion.entryPoint.arrival
  if (!arrival && described.length === 0) return undefined
  const layers = Object.fromEntries(
    described.map(({ name, text, after, retracted }) => [name, after ? { text, after, retracted } : { text }]),
  )
  return {
    source: PLUGIN,
    summary: `${core.textsOf(SUMMARY)} ${[...(arrival ? [entryPoint] : []), ...Object.keys(layers)].join(', ')}`,
    text: ['<system-reminder>', arrival, ...described.map(({ words }) => words), '</system-reminder>']
      .filter(Boolean)
      .join('\n'),
    record: { entryPoint, layers } satisfies NoteRecord,
  }
}

/** A layer that has failed stays as the model has it. */
export function textFor({ name, text, fault }: AssembledLayer, knowledge: Knowledge): string {
  return fault ? (knowledge.layers.get(name) ?? '') : text
}

/** `current` is each layer as the model will have it once it has been told. */
async function changesSince(
  { assembler }: Core,
  knowledge: Knowledge,
  occasion: OwnOccasion,
): Promise<{ changes: Change[]; current: Map<string, string> }> {
  const current = new Map([...knowledge.layers.keys()].map((name) => [name, '']))
  for (const layer of await assembler.assemble(occasion)) current.set(layer.name, textFor(layer, knowledge))
  const changes: Change[] = []
  for (const [name, text] of current) {
    const known = knowledge.layers.get(name) ?? ''
    const layer = assembler.layers.find((each) => each.name === name)
    const gone = layer?.isUnordered ? linesOnlyIn(knowledge.believed.get(name)?.join('\n') ?? '', text) : undefined
    const verdicts = await Promise.all(
      (gone ?? []).map(async (line) => (await layer?.isRetracted?.(line, occasion).catch(() => false)) ?? true),
    )
    const retracted = gone?.filter((_, index) => verdicts[index])
    if (text !== known || knowledge.muddled.has(name) || retracted?.length) changes.push({ name, text, retracted })
  }
  return { changes, current }
}

function choicesStamp({ choices }: Situation): string {
  const off = (['layer', 'cli', 'server'] as const).map((kind) => switchedOff(choices, kind).sort())
  return hashOf(JSON.stringify([off, choices.instructions])).slice(0, 8)
}
