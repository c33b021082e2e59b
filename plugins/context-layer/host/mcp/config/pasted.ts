// What people paste into the box that adds a server.
import { CodedError } from '../../../../../kit/base/errors.ts'
import type { JsonObject } from '../../../../../kit/base/json.ts'
import { parseCommandLine } from './command-line.ts'
import { parseEntry } from './entry.ts'
import { isEntry, listedIn, parseJsonRoot, parseTomlRoot, withInputDefaults } from './shapes.ts'

const CODE_BLOCK = /^[ \t]*```.*\r?\n([^]*?)^[ \t]*```/gm
const LEADING_COMMENTS = /^(?:\s*(?:\/\/.*|#.*|\/\*[^]*?\*\/))*\s*/

/** Entries by name. `name` is for a text that has none. Throws for any entry that would have a fault. */
export function parsePasted(text: string, name: string): Record<string, object> {
  const blocks = [...text.matchAll(CODE_BLOCK)].map(([, block = '']) => block)
  // A README often shows how to install a server before how to list it.
  const snippet = blocks.find((block) => /"(command|url)"|mcp_servers|mcp add/.test(block)) ?? blocks[0] ?? text
  const entries = entriesIn(snippet.trim(), name.trim())
  if (Object.keys(entries).length === 0) throw new CodedError('invalid', 'There is no server in this text')
  for (const [key, raw] of Object.entries(entries)) {
    const { fault } = parseEntry(key, raw)
    if (fault) throw new CodedError('invalid', `${key || 'This text'}: ${fault}`)
  }
  return entries as Record<string, object>
}

function entriesIn(snippet: string, name: string): JsonObject {
  const content = snippet.replace(LEADING_COMMENTS, '')
  const root = rootOf(snippet.replace(/,$/, ''), content)
  if (!root) return content ? parseCommandLine(content, name) : {}
  if (isEntry(root)) return { [name]: root }
  return Object.fromEntries(listedIn(root).map((listed) => [listed.name, withInputDefaults(listed.raw, root)]))
}

/** Undefined for a command line or a URL. */
function rootOf(snippet: string, content: string): JsonObject | undefined {
  if (/^\[mcp_servers/.test(content)) return parseTomlRoot(snippet)
  if (/^"[^"]*"\s*:/.test(content)) return parseJsonRoot(`{${snippet}\n}`)
  return /^[{[]/.test(content) ? parseJsonRoot(snippet) : undefined
}
