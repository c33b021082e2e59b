// mcp_call, and the running of our servers' tools.
import Type from 'typebox'
import { CodedError } from '../../../../kit/base/errors.ts'
import type { JsonObject } from '../../../../kit/base/json.ts'
import { showImageTo } from '../../../../kit/dsh/node/images.ts'
import { serverOfTool } from '../../../../kit/dsh/node/masks.ts'
import type { Dispatcher } from '../../../../kit/dsh/node/mcp-tools.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { Core } from '../core.ts'
import { directTools } from './deferral.ts'
import type { Mcp } from './mcp.ts'
import type { McpTool, Offer } from './offer.ts'
import { outputOf } from './results.ts'
import { searchTools } from './search-tool.ts'

export const CALL_TOOL = 'mcp_call'

const input = Type.Object({
  tool: Type.String({ description: 'its full name' }),
  arguments: Type.Optional(Type.Unsafe<JsonObject>({ type: 'object' })),
})

export function dispatcherFor(core: Core, mcp: Mcp): Dispatcher {
  const checked = async (tool: string, schema: object, given: unknown): Promise<JsonObject> =>
    (await import('./repair.ts')).repaired(tool, schema as JsonObject, given)

  /** Starts the tool's server if the tool is not in its list, which may be that of an older version. */
  const find = async (conversationId: string, name: string, isByApp = false): Promise<[Offer, McpTool]> => {
    const offers = await mcp.offers(await core.situationOf(conversationId))
    let offer = offers.find((each) =>
      each.toolset ? each.tools?.some(({ fullName }) => fullName === name) : each.name === serverOfTool(name),
    )
    if (offer?.server && !offer.tools?.some(({ fullName }) => fullName === name)) {
      await mcp.pool.of(offer.server).start()
      offer = await mcp.offerOf(offer.server)
    }
    const tool = offer?.tools?.find((each) => each.fullName === name && (isByApp ? each.isForApp : each.isForModel))
    if (offer && tool) return [offer, tool]
    const near = (await searchTools(offers, name.replace(/^mcp__/, ''))).map(({ fullName }) => fullName)
    const hint = near.length > 0 ? `The nearest are: ${near.join(', ')}` : 'Its server may be off. Use tool_search'
    throw new CodedError('not-found', `There is no tool "${name}" now. ${hint}.`)
  }

  return {
    name: CALL_TOOL,
    description: 'Run a tool that tool_search has found.',
    input,
    resolve: async (given, { conversationId }) => {
      const call = await checked(CALL_TOOL, input, given)
      const [, { fullName, inputSchema }] = await find(conversationId, String(call.tool))
      return { name: fullName, input: await checked(fullName, inputSchema, call.arguments) }
    },
    direct: async (conversationId, begun) => {
      if (begun?.length === 0) return begun
      const situation = await core.situationOf(conversationId)
      const off = switchedOff(situation.choices, 'server')
      return (
        begun?.filter(({ name }) => !off.includes(serverOfTool(name) ?? '')) ?? directTools(await mcp.offers(situation))
      )
    },
    mayRun: (name) => serverOfTool(name) !== undefined || mcp.ownTool(name) !== undefined,
    run: async (given, { conversationId, tool: fullName, signal, isByPage }) => {
      const [{ server }, tool] = await find(conversationId, fullName, isByPage)
      const values = await checked(fullName, tool.inputSchema, given)
      const own = mcp.ownTool(fullName)
      if (own) return { content: [{ type: 'text', text: await own.run(values, conversationId) }] }
      if (!server) throw new CodedError('not-found', `${fullName} has gone`)
      const params = tool.method ? values : { name: tool.name, arguments: values }
      const result = await mcp.pool.of(server).request(tool.method ?? 'tools/call', params, signal)
      if (tool.appUri && !isByPage) {
        mcp.apps.note(conversationId, { server, tool, input: values, result })
        core.changed()
      }
      return outputOf(result, (mediaType, base64) =>
        showImageTo(core.ctx, conversationId, { mediaType, data: Buffer.from(base64, 'base64') }),
      )
    },
  }
}
