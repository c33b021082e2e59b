// What the two wires of the scripted model have in common.

export type Wire = 'chat-completions' | 'messages'
export type TextKind = 'text' | 'thinking'

export interface Ending {
  finishReason: string
  promptTokens: number
  replyTokens: number
}

export interface Output {
  /** Sends one server-sent event. The response's headers wait for the first. */
  write(event: string): void
  newCallId(): string
}

/** Puts one reply into the events of a wire. */
export interface ReplyWriter {
  text(kind: TextKind, piece: string): void
  toolCall(name: string, json: string): void
  finish(ending: Ending): void
  errorBody(status: number, message: string): object
}

/** A newer host posts to `$DEEPSEEK_BASE_URL/v1/messages` (packages/llm/llm-deepseek/src/adapter.ts @eb0a43c7). */
export function wireAt(url = '/'): Wire | undefined {
  const [path = ''] = url.split('?')
  if (path.endsWith('/messages')) return 'messages'
  return path === '/' || path.endsWith('/chat/completions') ? 'chat-completions' : undefined
}
