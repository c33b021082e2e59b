import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertExtends, Fixture, lastText } from '../support/fixture.ts'
import { systemOf, toolNames } from '../support/prompt.ts'
import { toolResults } from '../support/requests.ts'
import { gate } from '../support/scripted-model.ts'

const fx = new Fixture({ prepare: useMessages })
const READ = { tool: 'read', input: { file_path: 'note.txt' } }

/** The pinned host speaks Messages only through its pi-ai provider. */
async function useMessages() {
  const { host, model } = fx.rig
  const messages = {
    api: 'anthropic-messages',
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    baseURL: model.url,
    models: [{ id: 'scripted', contextWindow: 200_000, maxTokens: 8000 }],
  }
  await host.api('settings.update', { ns: 'llm-pi-ai', patch: { providers: { messages } } })
  const section = { provider: 'messages', model: 'scripted' }
  await host.api('settings.replace', { ns: 'agent-default-model', section })
  await fx.rig.writeFiles({ 'note.txt': 'A needle\n' })
}

test('a conversation and its side chat think, call tools and stream over Anthropic Messages', async () => {
  const { ui } = await fx.conversation('Hello', [{ thinking: 'Hmm.' }, 'Looking.', READ], 'Some words.')
  const main = fx.lastRequest
  assert.equal(main.wire, 'messages')
  assert.match(systemOf(main), /DeepSeek Harness/)
  assert.ok(toolNames(main).includes('read'))
  assert.match(toolResults(main)[0], /A needle/)
  const { content, reasoning_content } = main.body.messages.find(({ role }) => role === 'assistant')
  assert.deepEqual([content, reasoning_content], ['Looking.', 'Hmm.'])

  await ui.pick('Ask in side chat', 'Some words')
  const rest = gate()
  fx.rig.model.script(READ, ['First half', rest, ' and the rest.'])
  const side = await fx.rig.model.requestAfter(() => ui.ask('Why?'))
  await ui.pane.getByText('First half').waitFor()
  rest.open()
  await ui.answered()
  await ui.pane.getByText('First half and the rest.').waitFor()
  assertExtends(side, main)
  assert.match(lastText(side), /Why\?/)
  assert.match(toolResults(fx.lastRequest)[0], /A needle/)
})

test('the host reads token counts, the token limit and an error from that wire', async () => {
  const id = await fx.chat('Hello', [{ promptTokens: 70 }, 'Too long', { finishReason: 'length' }])
  await fx.rig.turn(id, 'Again', { status: 400, message: 'Bad day' })
  const log = await fx.rig.log(id)
  const { inputTokens, outputTokens } = log.find(({ type }) => type === 'assistant/message').data.usage
  assert.deepEqual([inputTokens, outputTokens], [70, 2])
  const [limited, failed] = log.filter(({ type }) => type === 'turn/end').map(({ data }) => data.reason)
  assert.equal(limited.kind, 'max-tokens')
  assert.match(JSON.stringify(failed), /Bad day/)
})
