// The shape in which tests read a request, whichever wire it came by: that of chat completions.

export interface Part {
  type: string
  text?: string
  image_url?: { url: string }
}

export interface WireMessage {
  role: string
  content: string | Part[] | null
  reasoning_content?: string
  tool_calls?: { id: string; type: 'function'; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

export interface ChatBody {
  model: string
  messages: WireMessage[]
  tools?: { function: { name: string } }[]
  max_tokens?: number
  reasoning_effort?: string
}

export function textOf({ content }: Pick<WireMessage, 'content'>): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}
