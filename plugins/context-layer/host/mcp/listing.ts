// What a server offers, as it is cached between its runs.
import Type from 'typebox'

export const listingSchema = Type.Object({
  instructions: Type.String(),
  hasResources: Type.Boolean(),
  hasPrompts: Type.Boolean(),
  tools: Type.Array(
    Type.Object({
      name: Type.String(),
      description: Type.String(),
      inputSchema: Type.Record(Type.String(), Type.Unknown()),
      /** By the server's own word. */
      isReadOnly: Type.Boolean(),
      isForModel: Type.Boolean(),
      isForApp: Type.Boolean(),
      /** The resource that is its MCP App. */
      appUri: Type.Optional(Type.String()),
    }),
  ),
})

export type Listing = Type.Static<typeof listingSchema>
export type ListedTool = Listing['tools'][number]
