// What one server offers a conversation: its tools, and its resources and prompts in the shape of tools.
import type { JsonObject } from '../../../../kit/base/json.ts'
import type { Toolset } from '../../../../kit/contracts/toolbox.ts'
import { serverOfTool } from '../../../../kit/dsh/node/masks.ts'
import type { ToolSchema } from '../../../../kit/dsh/node/mcp-tools.ts'
import type { ListedTool, Listing } from './listing.ts'
import type { Server } from './servers.ts'

export interface McpTool extends ListedTool {
  server: string
  /** As the model and the rules know it. */
  fullName: string
  /** The MCP method behind it, where that is not `tools/call`. */
  method?: string
}

export interface Offer {
  name: string
  /** Set for tools that a plugin keeps behind the search, which are not a server's. */
  toolset?: Toolset
  /** Absent for those, and for a server that the host runs. */
  server?: Server
  /** Absent until it has run once. It is the same list for as long as it is true. */
  tools?: McpTool[]
  instructions: string
}

const text = { type: 'string' }
const paged = { properties: { cursor: text } }

function standIn(
  name: string,
  method: string,
  description: string,
  schema: JsonObject,
): ListedTool & { method: string } {
  const inputSchema = { type: 'object', ...schema }
  return { name, method, description, inputSchema, isReadOnly: true, isForModel: true, isForApp: false }
}

const FOR_RESOURCES = [
  standIn('list_resources', 'resources/list', "List this server's resources", paged),
  standIn('list_resource_templates', 'resources/templates/list', "List this server's resource templates", paged),
  standIn('read_resource', 'resources/read', 'Read a resource by its URI', {
    properties: { uri: text },
    required: ['uri'],
  }),
]
const FOR_PROMPTS = [
  standIn('list_prompts', 'prompts/list', "List this server's prompts", paged),
  standIn('get_prompt', 'prompts/get', 'Get a prompt by its name', {
    properties: { name: text, arguments: { type: 'object', additionalProperties: text } },
    required: ['name'],
  }),
]

const made = new WeakMap<object, Map<string, McpTool[]>>()

function once(source: object, key: string, make: () => McpTool[]): McpTool[] {
  const byKey = made.get(source) ?? new Map<string, McpTool[]>()
  const tools = byKey.get(key) ?? make()
  made.set(source, byKey.set(key, tools))
  return tools
}

export function offerOf(server: Server, listing: Listing | undefined): Offer {
  const { name, entry } = server
  if (!listing) return { name, server, instructions: '' }
  const { disabledTools, onlyTools } = entry
  const tools = once(listing, JSON.stringify([name, disabledTools, onlyTools]), () => {
    const extras = [...(listing.hasResources ? FOR_RESOURCES : []), ...(listing.hasPrompts ? FOR_PROMPTS : [])]
    return [...listing.tools, ...extras.filter((extra) => !listing.tools.some((tool) => tool.name === extra.name))]
      .filter((tool) => !disabledTools?.includes(tool.name) && (onlyTools?.includes(tool.name) ?? true))
      .map((tool) => ({ ...tool, server: name, fullName: `mcp__${name}__${tool.name}` }))
  })
  return { name, server, tools, instructions: listing.instructions }
}

export function hostOffers(schemas: ToolSchema[]): Offer[] {
  const serverOf = ({ name }: ToolSchema): string => serverOfTool(name) ?? ''
  return [...new Set(schemas.map(serverOf))].map((name) => ({
    name,
    instructions: '',
    tools: once(schemas, name, () => schemas.filter((schema) => serverOf(schema) === name).map(toolOf(name))),
  }))
}

export function toolsetOffer(toolset: Toolset, conversationId: string): Offer | undefined {
  const { name } = toolset
  const schemas = toolset.tools(conversationId)
  if (schemas.length === 0) return undefined
  return { name, toolset, instructions: '', tools: once(schemas, name, () => schemas.map(toolOf(name))) }
}

function toolOf(server: string): (schema: ToolSchema) => McpTool {
  return ({ name: fullName, description, parameters: inputSchema }) => ({
    ...{ server, fullName, description, inputSchema, name: fullName.replace(`mcp__${server}__`, '') },
    ...{ isReadOnly: false, isForModel: true, isForApp: false },
  })
}

export const toolsForModel = ({ tools = [] }: Offer): McpTool[] => tools.filter(({ isForModel }) => isForModel)
