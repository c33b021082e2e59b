// One open connection, on the SDK, which loads with this file.
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport, SseError } from '@modelcontextprotocol/sdk/client/sse.js'
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  ErrorCode,
  McpError,
  ResultSchema,
  ToolListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { CodedError, hasCode, messageOf } from '../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../kit/base/json.ts'
import { withDeadline } from '../../../../kit/base/node/deadline.ts'
import { APP_MEDIA_TYPE, CLIENT_INFO } from '../../constants.ts'
import { ChildTransport } from './child-transport.ts'
import type { Launch } from './launch.ts'
import type { ListedTool, Listing } from './listing.ts'
import type { Login } from './login.ts'

const MAX_TOOLS = 20_000
/** The protocol's own headers, which no configuration may replace. */
const RESERVED_HEADER = /^(mcp-session-id|mcp-protocol-version|last-event-id|accept|content-type|content-length|host)$/i

export interface Limits {
  seconds: number
  signal?: AbortSignal
}

export interface SessionEvents {
  log: (text: string) => void
  toolsChanged: () => void
  closed: () => void
}

/** Failures are `needs-sign-in`, `timeout`, `session-lost` (nothing ran), `server-error`, `ended` or `disconnected`. */
export class Session {
  readonly #transport: Transport
  readonly #client = new Client(CLIENT_INFO, {
    capabilities: { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: [APP_MEDIA_TYPE] } } },
  })

  constructor(launch: Launch, login: Login | undefined, { log, toolsChanged, closed }: SessionEvents) {
    this.#transport = launch.type === 'stdio' ? new ChildTransport(launch, log) : remoteTransport(launch, login)
    this.#client.onclose = closed
    // The stream would reconnect by itself, into a session that was never initialised.
    this.#client.onerror = (error) => error instanceof SseError && closed()
    this.#client.setNotificationHandler(ToolListChangedNotificationSchema, toolsChanged)
  }

  async open({ seconds }: Limits): Promise<void> {
    const connecting = this.#client.connect(this.#transport, { timeout: (seconds + 1) * 1000 })
    // The SDK's timeout does not cover opening an SSE stream.
    const inTime = withDeadline(connecting, seconds * 1000, () => timedOut(seconds), { ref: false })
    await inTime.catch((error: unknown) => this.#fail(error, seconds))
  }

  /** The result is not checked against the SDK's schemas, which would refuse all of it for one odd part. */
  request(method: string, params: JsonObject, { seconds, signal }: Limits): Promise<JsonObject> {
    const options = { signal, timeout: seconds * 1000, resetTimeoutOnProgress: true, onprogress: () => undefined }
    // The host refuses a value that JSON would not give back as it is, such as Python's -0.0.
    const plain = (result: JsonObject): JsonObject => JSON.parse(JSON.stringify(result)) as JsonObject
    return this.#client
      .request({ method, params }, ResultSchema, options)
      .then(plain)
      .catch((error: unknown) =>
        signal?.aborted ? Promise.reject(signal.reason as Error) : this.#fail(error, seconds),
      )
  }

  async list(limits: Limits): Promise<Listing> {
    const { tools: hasTools, resources, prompts } = this.#client.getServerCapabilities() ?? {}
    const tools = new Map<string, ListedTool>()
    const cursors = new Set<unknown>()
    for (let cursor: unknown; hasTools && !cursors.has(cursor);) {
      cursors.add(cursor)
      const page = await this.request('tools/list', { cursor }, limits)
      for (const tool of [page.tools].flat().flatMap(listedTool)) tools.set(tool.name, tool)
      if (tools.size + cursors.size > MAX_TOOLS) throw new CodedError('too-large', `It lists over ${MAX_TOOLS} tools`)
      cursor = page.nextCursor || undefined
    }
    const instructions = this.#client.getInstructions() ?? ''
    return { instructions, hasResources: Boolean(resources), hasPrompts: Boolean(prompts), tools: [...tools.values()] }
  }

  async close(): Promise<void> {
    const transport = this.#transport
    if (transport instanceof StreamableHTTPClientTransport) {
      const giveUp = setTimeout(() => void transport.close(), 1000)
      // A courtesy, which the server may not support.
      await transport.terminateSession().catch(() => undefined)
      clearTimeout(giveUp)
    }
    await transport.close()
  }

  #fail(cause: unknown, seconds: number): never {
    if (cause instanceof CodedError) throw cause
    const failure = (code: string, message: string): CodedError => new CodedError(code, message, { cause })
    if (cause instanceof UnauthorizedError || hasCode(cause, '401')) {
      throw failure('needs-sign-in', 'It wants a sign-in or a valid key')
    }
    if (cause instanceof StreamableHTTPError && hasCode(cause, '400', '404') && this.#transport.sessionId) {
      throw failure('session-lost', cause.message)
    }
    if (hasCode(cause, String(ErrorCode.RequestTimeout))) throw timedOut(seconds)
    if (hasCode(cause, String(ErrorCode.ConnectionClosed))) throw failure('ended', 'It ended')
    if (cause instanceof McpError) throw failure('server-error', cause.message)
    const deeper = cause instanceof Error && cause.cause ? `: ${messageOf(cause.cause)}` : ''
    throw failure('disconnected', messageOf(cause) + deeper)
  }
}

function timedOut(seconds: number): CodedError {
  return new CodedError('timeout', `It did not answer within ${seconds} s`)
}

/** Neither transport follows a redirect to another origin, so no header goes there. */
function remoteTransport(launch: Exclude<Launch, { type: 'stdio' }>, authProvider: Login | undefined): Transport {
  const isOurs = (name: string): boolean =>
    RESERVED_HEADER.test(name) || (!!authProvider && /^authorization$/i.test(name))
  const headers = Object.fromEntries(Object.entries(launch.headers).filter(([name]) => !isOurs(name)))
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- other apps' files still name such servers
  const Remote = launch.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
  return new Remote(new URL(launch.url), { authProvider, requestInit: { headers } })
}

/** None for an entry without a name, and for a tool that runs only as a task, which we do not speak. */
function listedTool(given: unknown): ListedTool[] {
  const part = (owner: unknown, key: string): JsonObject => (isObject(owner) && isObject(owner[key]) ? owner[key] : {})
  if (!isObject(given) || typeof given.name !== 'string' || part(given, 'execution').taskSupport === 'required')
    return []
  const { resourceUri = part(given, '_meta')['ui/resourceUri'], visibility } = part(given._meta, 'ui')
  const isFor = (reader: string): boolean => !Array.isArray(visibility) || visibility.includes(reader)
  const tool: ListedTool = {
    name: given.name,
    description: typeof given.description === 'string' ? given.description.toWellFormed() : '',
    inputSchema: { type: 'object', ...part(given, 'inputSchema') },
    isReadOnly: part(given, 'annotations').readOnlyHint === true,
    isForModel: isFor('model'),
    isForApp: isFor('app'),
  }
  return [typeof resourceUri === 'string' ? { ...tool, appUri: resourceUri } : tool]
}
