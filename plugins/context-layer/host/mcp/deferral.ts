// What of the MCP servers goes into a request.
import { oneLine } from '../../../../kit/base/text.ts'
import type { ToolSchema } from '../../../../kit/dsh/node/mcp-tools.ts'
import { toolsForModel, type Offer } from './offer.ts'

const DIRECT_BYTES = 6000
const INDEX_BYTES = 2400
/** One name or schema that a provider refuses would fail every request of the conversation. */
const SAFE_NAME = /^[\w-]{1,64}$/
const RISKY_KEYWORDS = ['anyOf', 'oneOf', 'allOf', 'not', 'enum', '$ref']
const HEADING = 'More tools, by MCP server or set. Find them with tool_search, and run them with mcp_call:'

/** All the known tools if they are small together, and otherwise none. */
export function directTools(offers: Offer[]): ToolSchema[] {
  const schemas: ToolSchema[] = []
  let bytes = 0
  for (const { fullName: name, description, inputSchema: parameters, method } of offers
    .filter(({ toolset }) => !toolset)
    .flatMap(toolsForModel)) {
    const isSafe =
      SAFE_NAME.test(name) && parameters.type === 'object' && !RISKY_KEYWORDS.some((key) => key in parameters)
    if (method || !isSafe) continue
    schemas.push({ name, description, parameters })
    bytes += Buffer.byteLength(JSON.stringify(schemas.at(-1)))
    if (bytes > DIRECT_BYTES) return []
  }
  return schemas
}

/** A line a server, with as many of its tools' names as there is room for. */
export function serverIndex(offers: Offer[]): string | undefined {
  if (offers.length === 0) return undefined
  for (const width of [160, 60, 0]) {
    const text = [HEADING, ...offers.map((offer) => indexLine(offer, width))].join('\n')
    if (Buffer.byteLength(text) <= INDEX_BYTES) return text
  }
  return `${HEADING}\n- ${offers.length} servers: ${oneLine(offers.map(({ name }) => name).join(', '), INDEX_BYTES - 200)}`
}

function indexLine(offer: Offer, width: number): string {
  const given = offer.server?.entry.name ?? offer.name
  const title = given === offer.name ? given : `${offer.name} (${oneLine(given, 40)})`
  const names = toolsForModel(offer).map(({ name }) => name)
  return width === 0 || names.length === 0 ? `- ${title}` : `- ${title}: ${oneLine(names.join(', '), width)}`
}
