import * as Type from 'typebox'
import { ASKING_MODES } from './constants.ts'

const on = Type.Boolean({ default: true })

export const contextSettings = Type.Object({
  enabled: on,
  /** For conversations that have not picked one. `acceptEdits` is how the host behaves by itself. */
  mode: Type.Enum(ASKING_MODES, { default: 'acceptEdits', description: '"acceptEdits", "default" or "custom"' }),
  askOnDanger: on,
  memory: on,
  /** Facts are taken from the user's messages when a conversation is compacted. */
  extractFacts: on,
  checkIn: on,
  cliTools: on,
  /** Looked for besides the usual ones: names on the PATH, or full paths. */
  extraCliTools: Type.Array(Type.String({ minLength: 1, maxLength: 500 }), { default: [], maxItems: 100 }),
  widgets: Type.Boolean({ default: false }),
  editDiffs: on,
  /** An MCP server that nobody has called for this long is stopped. */
  mcpIdleSeconds: Type.Integer({ default: 600, minimum: 1, maximum: 1_000_000 }),
})

export type ContextSettings = Type.Static<typeof contextSettings>
