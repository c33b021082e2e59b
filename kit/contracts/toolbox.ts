// How a plugin keeps tools out of the request, for the model to find with tool_search. context-layer offers it.
import type { Cleanup } from '../dsh/context.ts'
import type { ToolSchema } from '../dsh/node/mcp-tools.ts'

export const TOOLBOX_SERVICE = 'sidekickToolbox'

export interface Toolset {
  name: string
  /** The prompt's index does not name it, so it costs nothing until it is searched for. */
  isUnlisted?: boolean
  /** By name, those of its tools that the host does not have. `isTalk` says that one changes nothing of the user's. */
  own?: Record<string, { isTalk: boolean; run: (input: unknown, conversationId: string) => Promise<string> }>
  /** It is asked at each turn and call, and a list that stays the same is indexed once. */
  tools: (conversationId: string) => ToolSchema[]
}

export interface ToolboxService {
  add: (toolset: Toolset) => Cleanup
}
