// Some hosts log every token. Others only announce them, and this gives those the same shape. For kit/dsh only.
import type { Cleanup, Context } from '../context.ts'
import type { HostAgent, HostChunk, HostEvent, HostSession } from './host-types.ts'

type Frame = { type: 'start'; turn: number; step: number } | { type: 'chunk'; chunk: HostChunk } | { type: 'end' }

interface Attempt {
  turn: number
  step: number
  chunks: HostEvent[]
}

const STREAM_EVENT = 'agent/assistant-stream'
const attempts = new WeakMap<HostSession, Attempt>()

/** Keeps the reply that is streaming, for whoever begins to follow in the middle of it. */
export function keepUnloggedChunks(ctx: Context): void {
  const keep = ({ agent: { session }, frame }: { agent: HostAgent; frame: Frame }): void => {
    if (frame.type === 'start') attempts.set(session, { turn: frame.turn, step: frame.step, chunks: [] })
    if (frame.type === 'end') attempts.delete(session)
    const event = eventOf(session, frame)
    if (event) attempts.get(session)?.chunks.push(event)
  }
  ctx.on(STREAM_EVENT, keep)
}

export function onUnloggedChunk(ctx: Context, listener: (session: HostSession, event: HostEvent) => void): Cleanup {
  return ctx.on(STREAM_EVENT, ({ agent: { session }, frame }: { agent: HostAgent; frame: Frame }) => {
    const event = eventOf(session, frame)
    if (event) listener(session, event)
  })
}

/** They follow the last event of the log. */
export function unloggedChunks(session: HostSession): readonly HostEvent[] {
  return attempts.get(session)?.chunks ?? []
}

function eventOf(session: HostSession, frame: Frame): HostEvent | undefined {
  const attempt = attempts.get(session)
  if (frame.type !== 'chunk' || !attempt) return undefined
  const data = { turn: attempt.turn, step: attempt.step, chunk: frame.chunk }
  return { type: 'assistant/chunk', seq: NaN, time: Date.now(), data }
}
