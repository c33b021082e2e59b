// What a recorded request holds of context-layer's.
import { textOf, type RecordedRequest } from './scripted-model.ts'

export function systemOf({ body: { messages } }: RecordedRequest): string {
  return messages[0] ? textOf(messages[0]) : ''
}

/** The layers in the system prompt, by name. */
export function layersOf(request: RecordedRequest): Record<string, string> {
  const blocks = [...systemOf(request).matchAll(/^<layer name="(.+)">\n([^]*?)\n<\/layer>$/gm)]
  return Object.fromEntries(blocks.map(([, name = '', text = '']) => [name, text]))
}

/** All that was put into the history since the model last spoke. */
export function newsOf({ body: { messages } }: RecordedRequest): string {
  const start = messages.findLastIndex(({ role }) => role !== 'user') + 1
  return messages.slice(start).map(textOf).join('\n')
}

export function toolNames({ body: { tools = [] } }: RecordedRequest): string[] {
  return tools.map((tool) => tool.function.name)
}
