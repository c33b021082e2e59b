// Reads an Anthropic Messages request as chat completions.
// The host's side is packages/llm/llm-deepseek/src/serialize.ts @eb0a43c7.
import { textOf, type ChatBody, type Part, type WireMessage } from './chat-body.ts'

type Content = string | Block[]
type Block =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string }
  | { type: 'image'; source: { media_type: string; data: string } }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content?: Content }

export interface MessagesBody {
  model: string
  system?: Content
  messages: { role: string; content: Content }[]
  tools?: { name: string; description?: string; input_schema: object }[]
  output_config?: { effort?: string }
}

export function chatBodyOf({ system, messages, tools, output_config, ...rest }: MessagesBody): ChatBody {
  const prompt = system ? [{ role: 'system', content: textOf({ content: system }) }] : []
  const history = messages.flatMap(({ role, content }): WireMessage[] => {
    if (typeof content === 'string' || role === 'system') return [{ role, content }]
    return role === 'assistant' ? [assistantMessage(content)] : [...toolMessages(content), ...userMessages(content)]
  })
  const functions = tools?.map(({ name, description, input_schema: parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }))
  return {
    ...rest,
    messages: [...prompt, ...history],
    ...(functions && { tools: functions }),
    ...(output_config?.effort && { reasoning_effort: output_config.effort }),
  }
}

function assistantMessage(blocks: Block[]): WireMessage {
  const thinking = blocks.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('')
  const calls = blocks
    .filter((block) => block.type === 'tool_use')
    .map(({ id, name, input }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: JSON.stringify(input) },
    }))
  return {
    role: 'assistant',
    content: textOf({ content: blocks }),
    ...(thinking && { reasoning_content: thinking }),
    ...(calls.length > 0 && { tool_calls: calls }),
  }
}

/** Images in the results follow them in one user message, as they do in chat completions. */
function toolMessages(blocks: Block[]): WireMessage[] {
  const results = blocks.filter((block) => block.type === 'tool_result')
  const images = results.flatMap(({ content }) => (Array.isArray(content) ? content.flatMap(imageParts) : []))
  return [
    ...results.map(({ tool_use_id, content = '' }) => ({
      role: 'tool',
      tool_call_id: tool_use_id,
      content: textOf({ content }),
    })),
    ...(images.length > 0 ? [{ role: 'user', content: images }] : []),
  ]
}

/** The host joins neighbouring user messages into one, so each text is taken for a message, with the images after it. */
function userMessages(blocks: Block[]): WireMessage[] {
  const groups: Part[][] = []
  for (const block of blocks) {
    if (block.type === 'text') groups.push([{ type: 'text', text: block.text }])
    else if (block.type === 'image') groups.push([...(groups.pop() ?? []), ...imageParts(block)])
  }
  return groups.map((parts) => ({
    role: 'user',
    content: parts.some((part) => part.image_url) ? parts : textOf({ content: parts }),
  }))
}

function imageParts(block: Block): Part[] {
  if (block.type !== 'image') return []
  return [{ type: 'image_url', image_url: { url: `data:${block.source.media_type};base64,${block.source.data}` } }]
}
