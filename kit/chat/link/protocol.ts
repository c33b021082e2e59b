// The link between a page and the host. A page makes calls, and follows topics: states that live in the host
// and reach it as one snapshot and then numbered batches of events.
import type { Static, TSchema } from 'typebox'
import type { Failure } from '../../base/errors.ts'

export const HEARTBEAT_MS = 3000

export const MAX_CALL_BYTES = 16 * 1024 * 1024

/** A poll with nothing to report is answered after this long, well inside the idle limits of proxies. */
export const POLL_MS = 4000

export interface Topic<State, Event> {
  name: string
  /** Pure. The host and the page run the same function on the same events. */
  reduce: (state: State, event: Event) => State
  /** Joins two events that follow each other in a batch, if they can be joined. */
  merge?: (first: Event, second: Event) => Event | undefined
}

/** A topic whose every event is its whole new state. */
export function valueTopic<State>(name: string): Topic<State, State> {
  return { name, reduce: (_state, next) => next, merge: (_first, second) => second }
}

/** The last frame that a page has. `feed` names one lifetime of a topic, so numbers of an earlier one never match. */
export interface Cursor {
  feed: string
  number: number
}

/** The cursor of a page that has been told that the topic does not exist. */
export const ABSENT: Cursor = { feed: '', number: 0 }

export type Frame =
  | { kind: 'snapshot'; topic: string; feed: string; number: number; state: unknown }
  | { kind: 'events'; topic: string; number: number; events: unknown[] }
  | { kind: 'absent'; topic: string }

/** Every topic that a page follows, with null for one it knows nothing of yet. */
export type Cursors = Record<string, Cursor | null>

/** A set of calls: for each, the schema of its input and the type of its result. */
export type Api = Record<string, { input: TSchema; result: unknown }>

export type ApiOf<Inputs extends Record<string, TSchema>, Results = unknown> = {
  [Name in keyof Inputs]: { input: Inputs[Name]; result: Name extends keyof Results ? Results[Name] : unknown }
}

export type Handlers<Calls extends Api> = {
  [Name in keyof Calls]: (input: Static<Calls[Name]['input']>) => Calls[Name]['result'] | Promise<Calls[Name]['result']>
}

export type Caller<Calls extends Api> = <Name extends keyof Calls & string>(
  name: Name,
  input: Static<Calls[Name]['input']>,
) => Promise<Calls[Name]['result']>

export type CallReply = { ok: true; result: unknown } | { ok: false; failure: Failure }

export type SocketCall = [id: number, name: string, input: unknown]

/** The host sends a message as pieces of its JSON. Each begins with this, but the last with a space. */
export const MORE_FOLLOWS = '+'

/** What the host sends on a socket. */
export type SocketMessage = Frame[] | ({ id: number } & CallReply)
