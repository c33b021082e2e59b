import { reduceTranscript, type Transcript } from '../../chat/transcript.ts'
import type { Context } from '../context.ts'
import { ChatEventReader } from './chat-events.ts'
import type { HostEvent } from './host-types.ts'
import { readLog, type Log } from './logs.ts'

/** A page ends at whichever comes first. Either is several screens of a phone. */
const PAGE_TURNS = 8
const PAGE_LENGTH = 12_000

export interface HistoryPage {
  transcript: Transcript
  hasOlder: boolean
}

/** The turns just before the one with the id `before`. */
export async function readOlderTurns(ctx: Context, conversationId: string, before: number): Promise<HistoryPage> {
  const log = await readLog(ctx, conversationId)
  return pageOf(log, Math.min(before, log.events.length))
}

/** The last turns before `end`. `reader` reads the very last of them, so that it can go on with live events. */
export function pageOf({ header, events }: Log, end: number, reader = new ChatEventReader(header.cwd)): HistoryPage {
  const turns: Transcript[] = []
  let length = 0
  let start = end
  while (start > 0 && turns.length < PAGE_TURNS && length < PAGE_LENGTH) {
    const stop = start
    start = Math.max(0, lastTurnStart(events, stop))
    const turn = transcriptOf(events.slice(start, stop), stop === end ? reader : new ChatEventReader(header.cwd))
    turns.unshift(turn)
    length += JSON.stringify(turn).length
  }
  return { transcript: turns.flat(), hasOlder: start > 0 }
}

function lastTurnStart(events: readonly HostEvent[], before: number): number {
  let index = before - 1
  while (index >= 0 && events[index]?.type !== 'turn/start') index--
  return index
}

function transcriptOf(events: HostEvent[], reader: ChatEventReader): Transcript {
  const lastWholeReply = events.findLastIndex((event) => event.type === 'assistant/message')
  return events
    .filter((event, index) => index > lastWholeReply || event.type !== 'assistant/chunk')
    .flatMap((event) => reader.read(event))
    .reduce(reduceTranscript, [])
}
