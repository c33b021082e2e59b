import { isAbsolute, relative, resolve } from 'node:path'
import { isInside } from '../../access/containment.ts'
import { CodedError } from '../../base/errors.ts'
import { isObject, tryParseJson, type JsonObject } from '../../base/json.ts'
import { oneLine, shorten } from '../../base/text.ts'
import type { FileDiff, StepDetails } from '../../chat/details.ts'
import type { Context } from '../context.ts'
import { replyRef, toolCallRef } from '../message-ref.ts'
import type { HostDiff, HostEvent } from './host-types.ts'
import { callIn, readLog, type Log } from './logs.ts'
import { imageIdsIn, textIn, toolResultIn } from './messages.ts'

const SUMMARY_LENGTH = 100
const MAX_TEXT_LENGTH = 100_000
const MAX_DIFF_MS = 200

/** The arguments that say most about a call, best first. */
const TELLING_ARGUMENTS = ['file_path', 'pattern', 'path', 'command', 'description', 'queries', 'objective', 'name']

/** The present text of a file, or undefined where there is none that the reader may see. */
export type ReadFile = (path: string) => Promise<string | undefined>

export function summaryOfCall(input: string, workspace: string | undefined): string {
  const given = tryParseJson(input)
  if (!isObject(given)) return oneLine(input, SUMMARY_LENGTH)
  const value = [...TELLING_ARGUMENTS.map((name) => given[name]), ...Object.values(given)].map(firstText).find(Boolean)
  return oneLine(withinWorkspace(value ?? '', workspace), SUMMARY_LENGTH)
}

/** The thinking of a reply, or all about a tool call. `readFile` gives what a write that has not run would replace. */
export async function readStepDetails(ctx: Context, id: string, ref: string, readFile: ReadFile): Promise<StepDetails> {
  const log = await readLog(ctx, id)
  const index = log.events.findLastIndex((event) => refOf(event) === ref)
  const event = log.events[index]
  if (event?.type === 'assistant/message') return bounded({ output: textIn(event.data.message.content, 'reasoning') })
  const begun = event && callIn(event)
  if (!begun) throw new CodedError('not-found', 'This step is not in the conversation')
  const given = begun.input()
  const call = await describeCall(begun.name, isObject(given) ? given : { arguments: given }, log, readFile)
  const { changes = call.changes, ...result } = resultOf(log.events.slice(index), ref)
  const diffs = await Promise.all(changes.map((change) => diffOf(change, log.header.cwd)))
  return bounded({ ...call.details, ...result, diffs })
}

function refOf(event: HostEvent): string | undefined {
  if (event.type === 'assistant/message') return replyRef(event.data.turn, event.data.step)
  const call = callIn(event)
  return call && toolCallRef(call.callId)
}

/** Every argument shows somewhere, since an approval must hide nothing. */
async function describeCall(
  name: string,
  given: JsonObject,
  { header }: Log,
  readFile: ReadFile,
): Promise<{ details: StepDetails; changes: HostDiff[] }> {
  const unshown = new Map(Object.entries(given))
  const take = (argument: string): string => {
    const value = unshown.get(argument)
    if (typeof value === 'string') unshown.delete(argument)
    return typeof value === 'string' ? value : ''
  }
  const changes: HostDiff[] = []
  if (name === 'edit')
    changes.push({ path: take('file_path'), oldText: take('old_string'), newText: take('new_string') })
  if (name === 'write') {
    const path = take('file_path')
    changes.push({ path, oldText: (await readFile(resolve(header.cwd ?? '', path))) ?? null, newText: take('content') })
  }
  const command = ['bash', 'pwsh'].includes(name) ? take('command') : undefined
  const fields = [...unshown].map(([key, value]): [string, string] => [
    key,
    typeof value === 'string' ? value : JSON.stringify(value, null, 1),
  ])
  return { details: { command, fields }, changes }
}

function resultOf(events: HostEvent[], ref: string): Pick<StepDetails, 'output' | 'images'> & { changes?: HostDiff[] } {
  for (const { type, data } of events) {
    const result = type === 'tool/result' ? toolResultIn(data.message) : undefined
    if (type !== 'tool/result' || !result || toolCallRef(result.callId) !== ref) continue
    const changes = data.meta?.diffs?.length ? data.meta.diffs : undefined
    return { output: textIn(result.content), images: imageIdsIn(result.content), changes }
  }
  return {}
}

async function diffOf({ path, oldText, newText }: HostDiff, workspace: string | undefined): Promise<FileDiff> {
  const { structuredPatch } = await import('diff')
  const patch = structuredPatch('', '', oldText ?? '', newText, '', '', { context: 3, timeout: MAX_DIFF_MS })
  const marked = (mark: string, text: string): string[] => text.split('\n').map((line) => mark + line)
  // Texts too different to compare in time are shown whole.
  const lines = patch
    ? patch.hunks.flatMap((hunk, index) => (index > 0 ? ['…', ...hunk.lines] : hunk.lines))
    : [...marked('-', oldText ?? ''), ...marked('+', newText)]
  return { path: withinWorkspace(path, workspace), lines: lines.filter((line) => !line.startsWith('\\')) }
}

function bounded({ command, diffs, fields, output, images }: StepDetails): StepDetails {
  let isCut = false
  const cut = (text: string): string => {
    isCut ||= text.length > MAX_TEXT_LENGTH
    return shorten(text, MAX_TEXT_LENGTH)
  }
  const details = {
    command: command && cut(command),
    diffs: diffs?.map(({ path, lines }) => ({ path, lines: cut(lines.join('\n')).split('\n') })),
    fields: fields?.map(([name, value]): [string, string] => [name, cut(value)]),
    output: output && cut(output),
  }
  return { ...details, images, isCut }
}

function firstText(value: unknown): string | undefined {
  if (typeof value === 'string') return value
  if (Array.isArray(value)) return firstText(value[0])
  return isObject(value) ? firstText(value.question ?? value.content) : undefined
}

function withinWorkspace(text: string, workspace: string | undefined): string {
  return workspace && isAbsolute(text) && isInside(workspace, text) ? relative(workspace, text) || '.' : text
}
