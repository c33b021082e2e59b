import { CodedError, hasCode, messageOf, toFailure, type Failure } from '../../../../kit/base/errors.ts'
import type { JsonObject } from '../../../../kit/base/json.ts'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import type { ConnectionStatus } from '../../state.ts'
import { report } from '../log.ts'
import { listingSchema, type Listing } from './listing.ts'
import type { Session, SessionEvents } from './session.ts'

const MAX_LOG_LENGTH = 8000
/** A server that was started only to be listed is seldom the one that is then called. */
const UNCALLED_IDLE_SECONDS = 30
const NO_LISTING: Listing = { instructions: '', hasResources: false, hasPrompts: false, tools: [] }
const cache = new JsonFiles({ version: 1, schema: listingSchema, empty: NO_LISTING, isCache: true })

export interface ConnectionSetup {
  name: string
  cacheFile: string
  connectSeconds: number
  callSeconds: number
  idleSeconds: () => number
  makeSession: (events: SessionEvents) => Promise<Session>
  /** Errors quote addresses and arguments, and go to the model and the phone. */
  conceal: (text: string) => string
  onChange: () => void
}

interface Run {
  session: Promise<Session>
  /** The same, once it is connected and listed. */
  ready: Promise<Session>
  isReady: boolean
  wasCalled: boolean
}

/** One server over its runs. It starts when it is needed, stops when it is not, and starts again after a crash. */
export class Connection {
  /** The end of its error output. */
  log = ''
  failure: (Failure & { at: number }) | undefined
  readonly #setup: ConnectionSetup
  #listing: Listing | undefined
  #run: Run | undefined
  #relisting: Promise<unknown> = Promise.resolve()
  #closing: Promise<unknown> | undefined
  #users = 0
  #idleTimer: NodeJS.Timeout | undefined

  constructor(setup: ConnectionSetup) {
    this.#setup = setup
  }

  get status(): ConnectionStatus {
    if (this.#run) return this.#run.isReady ? 'running' : 'starting'
    if (this.failure) return this.failure.code === 'needs-sign-in' ? 'needs-sign-in' : 'failed'
    return 'idle'
  }

  /** What it offered when it last ran, in this host or an earlier one. Starts nothing. */
  async listing(): Promise<Listing | undefined> {
    const known = this.#listing ?? (await cache.read(this.#setup.cacheFile))
    return known === NO_LISTING ? undefined : known
  }

  async start(): Promise<void> {
    await this.#using(() => Promise.resolve())
  }

  async request(method: string, params: JsonObject, signal?: AbortSignal): Promise<JsonObject> {
    const send = (): Promise<JsonObject> =>
      this.#using((session) => {
        if (this.#run) this.#run.wasCalled = true
        return session.request(method, params, { seconds: this.#setup.callSeconds, signal })
      }, signal)
    const result = await send().catch((error: unknown) => {
      if (hasCode(error, 'session-lost')) return send()
      throw error
    })
    // A call that has changed the tools is not over until the next search would find them.
    await this.#relisting
    return result
  }

  async stop(failure?: Failure): Promise<void> {
    const run = this.#run
    this.#run = undefined
    this.failure = failure && { ...failure, message: this.#setup.conceal(failure.message), at: Date.now() }
    clearTimeout(this.#idleTimer)
    this.#setup.onChange()
    if (run) this.#closing = run.session.then((session) => session.close().catch(report)).catch(() => undefined)
    await this.#closing
  }

  async #using<Result>(task: (session: Session) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const run = (this.#run ??= this.#begin())
    clearTimeout(this.#idleTimer)
    this.#users++
    try {
      return await task(await unlessAborted(run.ready, signal))
    } catch (cause) {
      signal?.throwIfAborted()
      const { code, message } = toFailure(cause)
      const isBroken = !run.isReady || !hasCode(cause, 'server-error', 'timeout')
      if (isBroken && this.#run === run) void this.stop({ code, message })
      const advice = code === 'needs-sign-in' ? 'The user can sign in under Context, MCP servers.' : ''
      const output = isBroken ? this.log.trim().split('\n').slice(-5).join('\n').slice(-500) : ''
      const why = this.#setup.conceal(message)
      throw new CodedError(code, `MCP server "${this.#setup.name}": ${why}. ${advice}\n${output}`.trim(), { cause })
    } finally {
      if (--this.#users === 0) this.#stopWhenIdle()
    }
  }

  #begin(): Run {
    const { makeSession, connectSeconds, conceal, onChange } = this.#setup
    const relist = (open: Session): Promise<void> => this.#relist(open)
    this.log = ''
    this.failure = undefined
    const session = makeSession({
      log: (text) => (this.log = conceal(this.log + text).slice(-MAX_LOG_LENGTH)),
      toolsChanged: () => {
        const logged = (error: unknown): string => (this.log += `${conceal(messageOf(error))}\n`)
        this.#relisting = this.#relisting.then(() => ready.then(relist).catch(logged))
      },
      closed: () => void (this.#run === run && run.isReady && this.stop({ code: 'ended', message: 'It ended' })),
    })
    const ready = session.then(async (made) => {
      if (this.#run !== run) throw new CodedError('cancelled', 'It was stopped')
      await made.open({ seconds: connectSeconds })
      await relist(made)
      run.isReady = true
      onChange()
      return made
    })
    // Whoever waited for it may have been cancelled.
    ready.catch((error: unknown) => (this.#run === run ? this.stop(toFailure(error)) : undefined))
    const run = { session, ready, isReady: false, wasCalled: false }
    queueMicrotask(onChange)
    return run
  }

  async #relist(session: Session): Promise<void> {
    const { cacheFile, connectSeconds, onChange } = this.#setup
    const [before, listing] = [await this.listing(), await session.list({ seconds: connectSeconds })]
    if (JSON.stringify({ ...before, ...listing }) === JSON.stringify(before)) return
    this.#listing = listing
    onChange()
    await cache.update(cacheFile, () => listing).catch(report)
  }

  #stopWhenIdle(): void {
    if (!this.#run) return
    const { wasCalled } = this.#run
    const seconds = Math.min(this.#setup.idleSeconds(), wasCalled ? Infinity : UNCALLED_IDLE_SECONDS)
    this.#idleTimer = setTimeout(() => void this.stop(), seconds * 1000).unref()
  }
}

function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error), { once: true })
    promise.then(resolve, reject)
  })
}
