// The host's half of the adapter for MCP Apps: tools that name a page for their results.
import { nanoid } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../kit/base/json.ts'
import type { AppPage } from '../../state.ts'
import type { McpTool } from './offer.ts'
import type { Pool } from './pool.ts'
import type { Server } from './servers.ts'

const KEPT = 30

interface AppCall {
  server: Server
  tool: McpTool
  input: JsonObject
  result: JsonObject
}

/** The last call of each such tool in each conversation. They are kept in memory only. */
export class Apps {
  #calls: (AppCall & { id: string; conversationId: string })[] = []

  note(conversationId: string, call: AppCall): void {
    const others = this.#calls.filter(
      (other) => other.conversationId !== conversationId || other.tool.fullName !== call.tool.fullName,
    )
    this.#calls = [...others, { ...call, id: nanoid(), conversationId }].slice(-KEPT)
  }

  in(conversationId: string): { id: string; title: string }[] {
    const calls = this.#calls.filter((call) => call.conversationId === conversationId)
    return calls.map(({ id, tool }) => ({ id, title: `${tool.server} · ${tool.name}` }))
  }

  get(id: string): AppCall & { conversationId: string } {
    const call = this.#calls.find((known) => known.id === id)
    if (!call) throw new CodedError('not-found', 'This result is no longer kept')
    return call
  }

  async page(id: string, pool: Pool): Promise<AppPage> {
    const { server, tool, input, result } = this.get(id)
    const { contents } = await pool.of(server).request('resources/read', { uri: tool.appUri })
    const { text, blob } = [contents].flat().find(isObject) ?? {}
    const html = typeof blob === 'string' ? Buffer.from(blob, 'base64').toString() : text
    if (typeof html !== 'string') throw new CodedError('invalid', `${tool.appUri ?? ''} is not a page`)
    return { html, input, result }
  }
}
