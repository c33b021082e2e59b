import { createHash } from 'node:crypto'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import { AGENT_MODEL, PLAIN_MODEL } from '../../constants.ts'
import type { Bridge } from '../bridge.ts'
import { OpenResponses } from '../http/open-responses.ts'
import { Chats } from './chats.ts'
import { answerPlainly, isChore } from './chores.ts'
import { ModelList } from './model-list.ts'
import type { Reply } from './reply.ts'
import { unsupported, type ChatRequest } from './request.ts'

/** A finished reply waits this long for a retry. */
const KEPT_MS = 10 * 60_000

/** All that happens under one API key. */
export class Client {
  readonly models: ModelList
  readonly responses = new OpenResponses()
  readonly #bridge: Bridge
  readonly #chats: Chats
  /** Requests find their conversation one at a time, so that a retry cannot overtake the first try. */
  readonly #serial = new Serial()
  readonly #replies = new Map<string, Reply>()
  readonly #expiries = new Map<string, NodeJS.Timeout>()
  #isClosed = false

  constructor(bridge: Bridge, keyId: string) {
    this.#bridge = bridge
    this.models = new ModelList(bridge, keyId)
    this.#chats = new Chats(bridge, keyId, this.models)
  }

  /** Resolves once the answer has begun. `isRetry` is the client's own word for it, which few clients give. */
  answer(request: ChatRequest, isRetry: boolean): Promise<Reply> {
    if (request.model === PLAIN_MODEL || isChore(request)) return answerPlainly(this.#bridge, request)
    if (request.format) throw unsupported('A JSON response_format', 'the agent answers in Markdown')
    return this.#serial.run(async () => {
      if (this.#isClosed) throw new CodedError('invalid-api-key', 'This key has been revoked')
      const pinned = await this.models.conversationOf(request.model)
      const digest = digestOf(pinned ?? AGENT_MODEL, request)
      const earlier = this.#replies.get(digest)
      if (earlier && isStillOwed(earlier, isRetry)) return earlier
      const reply = await this.#chats.send(request, pinned)
      this.#keep(digest, reply)
      return reply
    })
  }

  close(): Promise<void> {
    this.#isClosed = true
    this.responses.cutAll()
    return this.#serial.run(() => {
      for (const digest of this.#replies.keys()) this.#forget(digest)
      return this.#chats.close()
    })
  }

  /** In a method of its own, so that its closures do not hold on to the request with its whole history. */
  #keep(digest: string, reply: Reply): void {
    this.#forget(digest)
    this.#replies.set(digest, reply)
    void reply.read().then(() => {
      if (this.#replies.get(digest) !== reply) return
      this.#expiries.set(digest, setTimeout(() => this.#forget(digest), KEPT_MS).unref())
    })
  }

  #forget(digest: string): void {
    clearTimeout(this.#expiries.get(digest))
    this.#expiries.delete(digest)
    this.#replies.delete(digest)
  }
}

/** The same request after a reply has arrived is the user's wish for another one. */
function isStillOwed(reply: Reply, isRetry: boolean): boolean {
  const status = reply.outcome.get()?.status
  if (status === undefined) return !reply.isCancelled
  const isWorthRepeating = reply.hasRunTools || (status !== 'stopped' && status !== 'failed')
  return isWorthRepeating && (isRetry || (!reply.isDelivered.get() && !reply.isCancelled))
}

function digestOf(target: string, { instructions, effort, history, text, images }: ChatRequest): string {
  const hash = createHash('sha1').update(JSON.stringify([target, instructions, effort, text]))
  for (const { user, reply } of history) hash.update(`\0${user}\0${reply}`)
  for (const { data } of images) hash.update(data)
  return hash.digest('base64')
}
