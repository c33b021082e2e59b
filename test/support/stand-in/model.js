// A provider that passes requests on to the scripted model. It refuses a tool's result in the other log format's shape.
import OpenAI from 'openai'
import { IS_0_1_5, llm } from './packages.js'

const PROVIDER = 'deepseek-official'
const MODELS = ['deepseek-v4-flash', 'deepseek-v4-pro']

export function addModel(ctx) {
  ctx.get('llm').registerAdapter([PROVIDER], new Adapter())
  let usual = { provider: PROVIDER, model: MODELS[0] }
  ctx.provide('agentDefaultModel', { currentSelection: () => usual, saveSelection: (model) => void (usual = model) })
}

class Adapter extends llm.LlmAdapter {
  #api = new OpenAI({ baseURL: process.env.DEEPSEEK_BASE_URL, apiKey: 'scripted', maxRetries: 0 })

  async listModels(provider) {
    return MODELS.map((id) => ({ provider, id, name: id }))
  }

  async *stream({ model, system, messages, tools = [], signal }) {
    const body = {
      model,
      messages: [...(system ? [{ role: 'system', content: system }] : []), ...messages.map(toWire)],
      tools: tools.map((tool) => ({ type: 'function', function: tool })),
      stream: true,
    }
    const blocks = []
    for await (const { choices, usage } of await this.#api.chat.completions.create(body, { signal })) {
      const { content, reasoning_content: thinking, tool_calls: calls = [] } = choices[0].delta
      const [type, text] = thinking ? ['reasoning', thinking] : ['text', content]
      if (text && blocks.at(-1)?.type !== type) blocks.push({ type, text: '' })
      if (text) blocks.at(-1).text += text
      if (text) yield { type: `${type}-delta`, index: blocks.length - 1, text }
      for (const { id, function: call } of calls) blocks.push({ type: 'tool-call', id, ...call })
      if (usage)
        yield { type: 'usage', usage: { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens } }
    }
    signal?.throwIfAborted()
    for (const [index, block] of blocks.entries()) yield { type: 'block-end', index, block }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}

/** llm/llm in 0.1.5-rc.2 and in 0.2.0-rc.2 */
function toWire(message) {
  const textOf = (blocks) => blocks.flatMap(({ type, text }) => (type === 'text' ? [text] : [])).join('\n\n')
  const { role, content, source } = message
  if (source.kind === 'tool') {
    if ((role === 'tool') === IS_0_1_5) throw new Error(`A tool's result cannot have the role ${role}`)
    const result = IS_0_1_5 ? content[0] : message
    return { role: 'tool', tool_call_id: result.toolCallId, content: textOf(result.content) }
  }
  const calls = content
    .filter(({ type }) => type === 'tool-call')
    .map(({ id, name, arguments: input }) => ({ id, type: 'function', function: { name, arguments: input } }))
  return { role, content: textOf(content), ...(calls.length > 0 && { tool_calls: calls }) }
}
