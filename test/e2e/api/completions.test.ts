import assert from 'node:assert/strict'
import { test } from 'node:test'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateText, streamText } from 'ai'
import { dialogue } from '../../support/chat-app.ts'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { toolResults } from '../../support/requests.ts'
import { gate, textOf } from '../../support/scripted-model.ts'

const MODELS = [
  { id: 'deepseek-v4-flash', name: 'Seeing', inputModalities: ['text', 'image'] },
  { id: 'blind', name: 'Blind' },
]
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const GLOB = { tool: 'glob', input: { pattern: '*.md' } }

const fx = new Fixture({ hostSettings: { 'llm-deepseek': { models: MODELS } } })

const sent = () => JSON.stringify(fx.lastRequest.body.messages)
const withImage = (url) => [
  {
    role: 'user',
    content: [
      { type: 'text', text: 'What is it?' },
      { type: 'image_url', image_url: { url } },
    ],
  },
]
const aiSdkModel = (app) =>
  createOpenAICompatible({ name: 'dsh', baseURL: app.baseUrl, apiKey: app.key, includeUsage: true })('dsh-agent')

test('a completion has the text, the finish reason and the usage of the whole turn, and appears on the desktop', async () => {
  const app = await fx.app()
  fx.rig.model.script([{ promptTokens: 100 }, 'Looking.', GLOB], [{ promptTokens: 200 }, 'Found none.'])
  const { choices, usage, object } = await app.complete(dialogue('Find the docs'), {
    temperature: 0.2,
    max_tokens: 5,
    n: 1,
    seed: null,
  })
  assert.deepEqual(
    [object, choices[0].message.content, choices[0].finish_reason],
    ['chat.completion', 'Looking.\n\nFound none.', 'stop'],
  )
  assert.deepEqual([usage.prompt_tokens, usage.completion_tokens, usage.total_tokens], [300, 3, 303])

  const { sessionId, cwd } = (await fx.rig.conversations())[0]
  assert.equal(cwd, fx.rig.workspace)
  assert.equal((await fx.rig.log(sessionId)).findLast(({ type }) => type === 'sandbox/mode').data.mode, 'read-only')
  await (await fx.open(sessionId)).conversation.getByText('Found none.').waitFor()
})

test('thinking and tool progress stream as reasoning, never as content, and never as white space alone', async () => {
  fx.rig.model.script([{ thinking: 'One' }, { thinking: '\n' }, { thinking: 'two' }, GLOB], 'The answer.')
  const reply = (await fx.app()).stream(dialogue('Think'))
  assert.equal(await reply.done, 'The answer.')
  assert.match(reply.reasoning, /^One\ntwo\s+▸ glob \*\.md/)
  assert.deepEqual(
    reply.chunks.filter(({ choices }) => choices[0].delta.reasoning_content?.trim() === ''),
    [],
  )
  assert.equal(reply.chunks.at(-1).choices[0].finish_reason, 'stop')
})

test('usage comes in a last chunk without choices, when it is asked for', async () => {
  fx.rig.model.script([{ promptTokens: 70 }, 'Two words'])
  const reply = (await fx.app()).stream(dialogue('Count'), { stream_options: { include_usage: true } })
  await reply.done
  const { choices, usage } = reply.chunks.at(-1)
  assert.deepEqual([choices, usage.total_tokens], [[], 72])
})

test('the AI SDK reads text, reasoning, usage and errors', async () => {
  const model = aiSdkModel(await fx.app())
  fx.rig.model.script([{ thinking: 'Hmm.' }, GLOB], [{ promptTokens: 50 }, 'Streamed.'], 'Whole.', [
    { status: 400, message: 'Bad day' },
  ])
  const streamed = streamText({ model, system: 'Be brief.', prompt: 'One' })
  assert.equal(await streamed.text, 'Streamed.')
  assert.match(await streamed.reasoningText, /^Hmm\./)
  assert.equal(await streamed.finishReason, 'stop')
  assert.ok((await streamed.usage).inputTokens > 50)
  assert.equal((await generateText({ model, prompt: 'Two' })).text, 'Whole.')

  const errors = []
  const failed = streamText({ model, prompt: 'Three', onError: ({ error }) => errors.push(error.message ?? error) })
  assert.equal(await failed.finishReason, 'error')
  assert.match(errors.join(), /Bad day/)
})

test('headers go out before the model has begun, and a silent stream carries only comments and standard chunks', async () => {
  const rest = gate()
  fx.rig.model.script([rest, 'At last.'])
  const response = await (await fx.app()).post({ model: 'dsh-agent', stream: true, messages: dialogue('Slow') })
  assert.equal(response.headers.get('content-type'), 'text/event-stream')
  let wire = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream()))
    if (/^:/m.test((wire += text))) rest.open()
  const lines = wire.split('\n').filter((line) => line !== '' && !line.startsWith(':'))
  assert.equal(lines.pop(), 'data: [DONE]')
  assert.deepEqual(
    [...new Set(lines.map((line) => JSON.parse(line.replace(/^data: /, '')).object))],
    ['chat.completion.chunk'],
  )
})

test('a failed turn is an error, a truncated one ends with "length", and after a tool has run no error invites a retry', async () => {
  const app = await fx.app()
  const failure = [{ status: 400, message: 'The provider refused' }]
  fx.rig.model.script(failure, failure, GLOB, failure, ['Cut', { finishReason: 'length' }])
  await assert.rejects(app.stream(dialogue('First')).done, /The provider refused/)
  await assert.rejects(app.ask('Second'), { status: 502, type: 'server_error' })
  await assert.rejects(app.ask('Third'), { status: 424 })
  assert.equal((await app.complete(dialogue('Fourth'))).choices[0].finish_reason, 'length')
})

test('text that a broken model connection has made void is left out where it can be, and marked where not', async () => {
  const app = await fx.app()
  const sentOut = gate()
  fx.rig.model.script(['Void', { cut: true }], 'Good.', ['Void', sentOut, { cut: true }], 'Good.')
  assert.equal(await app.ask('Whole'), 'Good.')
  const reply = app.stream(dialogue('Streamed'))
  await reply.has('Void')
  sentOut.open()
  assert.match(await reply.done, /^Void\n\n\*The connection .* again\.\*\n\nGood\.$/)
})

test('a data-URL image reaches a model that can see, and is refused for one that cannot', async (t) => {
  t.after(() => fx.rig.setBridge({ model: '' }))
  const app = await fx.app()
  await app.complete(withImage(PIXEL))
  assert.match(sent(), /data:image\/png;base64.*What is it\?/)
  await assert.rejects(app.complete(withImage('data:image/png;base64,AAAA')), { status: 400, code: 'image_refused' })
  await fx.rig.setBridge({ model: `${(await fx.rig.call('openai-bridge.listModels')).defaultModel.provider}/blind` })
  await assert.rejects(app.complete(withImage(PIXEL)), { status: 400, message: /blind cannot read images/ })
})

test('system and developer messages are given once, as text, and again only when they change, with the prefix intact', async () => {
  const app = await fx.app()
  const ask = (system, ...texts) =>
    app.complete([
      { role: 'system', content: system },
      { role: 'developer', content: [{ type: 'text', text: 'Use {{x}}.' }] },
      ...dialogue(...texts),
    ])
  await ask('Today is Monday.', 'One')
  const first = fx.lastRequest
  assert.doesNotMatch(textOf(first.body.messages[0]), /Monday/)
  await ask('Today is Monday.', 'One', 'Done.', 'Two')
  await ask('Today is Tuesday.', 'One', 'Done.', 'Two', 'Done.', 'Three')
  assertExtends(fx.lastRequest, first)
  assert.deepEqual(
    sent()
      .match(/Today is \w+\.\\n\\nUse \{\{x\}\}/g)
      .map((text) => text.slice(9, 12)),
    ['Mon', 'Tue'],
  )
})

test('reasoning_effort picks the nearest that the model has', async () => {
  const app = await fx.app()
  const efforts = []
  for (const reasoning_effort of ['low', 'medium', 'xhigh', 'none']) {
    await app.complete(dialogue(reasoning_effort), { reasoning_effort })
    efforts.push(fx.lastRequest.body.reasoning_effort ?? fx.lastRequest.body.thinking.type)
  }
  assert.deepEqual(efforts, ['low', 'high', 'max', 'disabled'])
})

test('what cannot be honoured is a 400 that says so, and nothing reaches the model', async () => {
  const app = await fx.app()
  const tools = [{ type: 'function', function: { name: 'mine', parameters: {} } }]
  const cases = [
    [{ n: 2 }, /n above 1/],
    [{ tools, tool_choice: 'required' }, /tool_choice/],
    [{ tools, tool_choice: { type: 'function', function: { name: 'mine' } } }, /tool_choice/],
    [{ response_format: { type: 'json_object' } }, /response_format/],
    [{ messages: withImage('https://example.test/a.png') }, /remote image URL/],
    [{ messages: [{ role: 'user', content: [{ type: 'input_audio' }] }] }, /"input_audio" is not supported/],
    [{ messages: dialogue('Hi', 'Prefilled') }, /last message must have the role "user"/],
    [{ messages: dialogue(' ') }, /empty/],
    [{ messages: [{ role: 'user', content: 3 }] }, /messages\.0\.content must be a string/],
    [{ reasoning_effort: 'lots' }, /reasoning_effort must be one of/],
  ]
  for (const [options, message] of cases) {
    await assert.rejects(app.complete(dialogue('Hi'), options), { status: 400, type: 'invalid_request_error', message })
  }
  await assert.rejects(app.complete(dialogue('Hi'), { model: 'gpt-4o' }), { status: 404, code: 'model_not_found' })
  await assert.rejects(app.ask('x'.repeat(32 * 1024 * 1024)), { status: 413 })
  assert.equal((await app.post('{')).status, 400)
  assert.deepEqual(fx.rig.model.requests, [])
  assert.equal((await app.complete(dialogue('Hi'), { tools, tool_choice: 'auto' })).choices[0].message.content, 'Done.')
})

test("an app's own requests for titles, tags and follow-ups get the plain model, and leave no conversation", async () => {
  const app = await fx.app()
  const before = (await fx.rig.conversations()).length
  const chores = [
    dialogue('### Task:\nGenerate 1-3 broad tags.\n### Chat History:\n<chat_history>\nUSER: hi\n</chat_history>'),
    dialogue('Based on the chat history, give this conversation a name.\nKeep it short'),
    [{ role: 'system', content: '总结给出的会话，将其总结为语言为 zh-CN 的 10 字内标题' }, ...dialogue('[]')],
  ]
  for (const messages of chores) assert.equal(await app.stream(messages).done, 'Done.')
  const { usage } = await app.complete(dialogue('A title, please'), {
    model: 'dsh-plain',
    response_format: { type: 'json_object' },
  })
  assert.ok(usage.prompt_tokens < 200 && usage.completion_tokens === 1)
  assert.deepEqual(
    fx.rig.model.requests.filter(({ body }) => body.tools?.length),
    [],
  )
  assert.equal((await fx.rig.conversations()).length, before)

  fx.rig.model.script(GLOB)
  await app.ask('### Task:\nRespond to the user query using the provided context.\n<context></context>')
  assert.equal(toolResults(fx.lastRequest).length, 1)
})
