/** `new` is the page on which a conversation is begun. */
export type Route =
  { page: 'conversation'; id: string } | { page: 'new'; workspaceId?: string } | { page: 'pair'; token: string }

export function routeOf(hash: string): Route {
  const [, page, key] = /^#\/(s|new|pair)\/([^/?]+)/.exec(hash) ?? []
  const value = new URLSearchParams(`key=${key ?? ''}`).get('key') ?? ''
  if (page === 's') return { page: 'conversation', id: value }
  if (page === 'pair') return { page: 'pair', token: value }
  return { page: 'new', workspaceId: page && value }
}

export function conversationHash(id: string): string {
  return `#/s/${encodeURIComponent(id)}`
}

export function newConversationHash(workspaceId?: string): string {
  return workspaceId === undefined ? '#/' : `#/new/${encodeURIComponent(workspaceId)}`
}
