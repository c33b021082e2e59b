import Type from 'typebox'
import { shorten } from '../../../../kit/base/text.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { addOwnTool } from '../../../../kit/dsh/node/own-tools.ts'
import type { Core } from '../core.ts'
import type { Mcp } from './mcp.ts'
import { toolsForModel, type McpTool, type Offer } from './offer.ts'
import type { ToolIndex } from './search/index.ts'

export const SEARCH_TOOL = 'tool_search'
const HITS = 5
const KEPT_INDEXES = 4
const MAX_DESCRIPTION_LENGTH = 4000
const MAX_INSTRUCTIONS_LENGTH = 800

/** Each holds for as long as the very same lists of tools do. */
let indexes: { lists: Offer['tools'][]; index: ToolIndex<McpTool> }[] = []

export async function searchTools(offers: Offer[], query: string): Promise<McpTool[]> {
  const lists = offers.map(({ tools }) => tools)
  const { ToolIndex } = await import('./search/index.ts')
  const entry = indexes.find(
    (known) => known.lists.length === lists.length && known.lists.every((list, at) => list === lists[at]),
  ) ?? { lists, index: new ToolIndex(offers.flatMap(toolsForModel)) }
  indexes = [entry, ...indexes.filter((other) => other !== entry)].slice(0, KEPT_INDEXES)
  return entry.index.search(query, HITS)
}

export function addSearchTool(ctx: Context, core: Core, mcp: Mcp): void {
  addOwnTool(ctx, {
    name: SEARCH_TOOL,
    description:
      'Find more tools by keywords: those of MCP servers, agent teams and git worktrees. Gives the best five with their schemas.',
    input: Type.Object({ query: Type.String() }),
    run: async ({ query }, { conversationId }) => {
      const offers = await mcp.discovered(await core.situationOf(conversationId))
      const hits = await searchTools(offers, query)
      const lines = hits.map(({ fullName: tool, description, inputSchema }) =>
        JSON.stringify({
          tool,
          description: shorten(description, MAX_DESCRIPTION_LENGTH),
          schema: { ...inputSchema, $schema: undefined },
        }),
      )
      const best = offers.find(({ name }) => name === hits[0]?.server)
      const unlisted = offers.flatMap(({ name, server, tools }) =>
        server && !tools
          ? `Not searched: ${name}. ${mcp.pool.of(server).failure?.message ?? 'It is still starting'}.`
          : [],
      )
      return [
        ...(hits.length > 0 ? lines : ["No tool matches. Try other words, in English too, or a server's name."]),
        ...(best?.instructions ? [`${best.name} says: ${shorten(best.instructions, MAX_INSTRUCTIONS_LENGTH)}`] : []),
        ...unlisted,
        ...(offers.every(({ toolset }) => toolset)
          ? ['No MCP server is on. The user can add one under Context, MCP servers.']
          : []),
      ].join('\n')
    },
  })
}
