// How a plugin keeps tools out of the request, for the model to find with tool_search. context-layer offers it.
import type { Cleanup } from '../dsh/context.ts'
import type { ToolSchema } from '../dsh/node/mcp-tools.ts'

export const TOOLBOX_SERVICE = 'sidekickToolbox'

export interface Toolset {
  name: string
  /** Tools that the host can run. It is asked at each turn and call, and a list that stays the same is indexed once. */
  tools: (conversationId: string) => ToolSchema[]
}

export interface ToolboxService {
  add: (toolset: Toolset) => Cleanup
}
