import assert from 'node:assert/strict'
import { test } from 'node:test'
import { demoReply } from '../../../scripts/demo/replies.ts'
import { gate, ScriptedModel } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const text = (words) => ({ type: 'text', text: words })
const IMAGE = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }
const IMAGE_PART = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }
const HELLO = { model: 'm', messages: [{ role: 'user', content: [text('Hello')] }] }

async function start(t) {
  const model = await ScriptedModel.start()
  t.after(() => model.close())
  const post = (body = HELLO, path = '/v1/messages', signal = undefined) =>
    fetch(model.url + path, { method: 'POST', headers: { 'x-api-key': 'k' }, body: JSON.stringify(body), signal })
  return { model, post }
}

async function eventsOf(response) {
  const events = [...(await response.text()).matchAll(/^event: (.+)\ndata: (.+)\n\n/gm)]
  for (const [, name, data] of events) assert.equal(JSON.parse(data).type, name)
  return events.map(([, , data]) => JSON.parse(data))
}

test('a Messages request is recorded as its chat-completions twin is', async (t) => {
  const { model, post } = await start(t)
  const shared = { model: 'm', max_tokens: 9, thinking: { type: 'enabled' }, dsh_session_log: { events: [] } }
  await post({
    ...shared,
    system: 'Be brief',
    output_config: { effort: 'max' },
    tools: [{ name: 'read', description: 'Reads', input_schema: { type: 'object' } }],
    messages: [
      { role: 'user', content: [text('One'), text('Look'), IMAGE] },
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'Hmm.' },
          text('Reading.'),
          { type: 'tool_use', id: 'c1', name: 'read', input: { path: 'a' } },
        ],
      },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c1', content: [text('A'), IMAGE] }, text('Two')] },
    ],
  })
  const call = { id: 'c1', type: 'function', function: { name: 'read', arguments: '{"path":"a"}' } }
  const twin = {
    ...shared,
    reasoning_effort: 'max',
    tools: [{ type: 'function', function: { name: 'read', description: 'Reads', parameters: { type: 'object' } } }],
    messages: [
      { role: 'system', content: 'Be brief' },
      { role: 'user', content: 'One' },
      { role: 'user', content: [text('Look'), IMAGE_PART] },
      { role: 'assistant', content: 'Reading.', reasoning_content: 'Hmm.', tool_calls: [call] },
      { role: 'tool', tool_call_id: 'c1', content: 'A' },
      { role: 'user', content: [IMAGE_PART] },
      { role: 'user', content: 'Two' },
    ],
  }
  await post(twin, '/chat/completions')
  const [messages, completions] = model.requests
  assert.deepEqual([messages.wire, completions.wire], ['messages', 'chat-completions'])
  assert.deepEqual(messages.body, completions.body)
  assert.equal(messages.body.dsh_session_log, undefined)
  assert.equal(messages.headers.authorization, 'Bearer k')
})

test('each block of a Messages reply is closed before the next, and the end has the reason and the counts', async (t) => {
  const { model, post } = await start(t)
  model.script(
    [{ thinking: 'Hmm.' }, 'Two words', { tool: 'read', input: {} }, { promptTokens: 70 }],
    ['Cut', { finishReason: 'length' }],
  )
  const events = await eventsOf(await post())
  assert.deepEqual(
    events.map(({ type, index = '', content_block, delta }) => `${(content_block ?? delta)?.type ?? type}${index}`),
    [
      ['message_start'],
      ['thinking0', 'thinking_delta0', 'signature_delta0', 'content_block_stop0'],
      ['text1', 'text_delta1', 'text_delta1', 'content_block_stop1'],
      ['tool_use2', 'input_json_delta2', 'content_block_stop2'],
      ['message_delta', 'message_stop'],
    ].flat(),
  )
  assert.equal(events.at(-2).delta.stop_reason, 'tool_use')
  assert.deepEqual(events.at(-2).usage, { input_tokens: 70, output_tokens: 3 })
  assert.equal((await eventsOf(await post())).at(-2).delta.stop_reason, 'max_tokens')
})

test('a Messages reply can fail, break off, or wait until the caller hangs up', async (t) => {
  const { model, post } = await start(t)
  model.script({ status: 429, message: 'Slow down' }, ['Half', { cut: true }], ['Half', gate()])
  const refused = await post()
  assert.equal(refused.status, 429)
  assert.deepEqual(await refused.json(), { type: 'error', error: { type: 'rate_limit_error', message: 'Slow down' } })
  await assert.rejects((await post()).text(), /terminated/)
  const caller = new AbortController()
  await post(HELLO, '/v1/messages', caller.signal)
  assert.equal(model.requests[2].cancelled, false)
  caller.abort()
  await until(() => model.requests[2].cancelled)
})

test('a list of models and a file upload are refused, and use up no reply', async (t) => {
  const { model, post } = await start(t)
  assert.equal((await fetch(`${model.url}/models`)).status, 404)
  assert.equal((await post({}, '/v1/files')).status, 404)
  assert.deepEqual(model.requests, [])
})

test('over Messages, the offline demo reads a file and then answers', async (t) => {
  const { model, post } = await start(t)
  model.fallback = demoReply
  const call = (await eventsOf(await post())).find(({ content_block }) => content_block?.name === 'read').content_block
  const messages = [
    { role: 'user', content: [text('<side-chat>'), text('<selected>jitter</selected>')] },
    { role: 'assistant', content: [call] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: call.id, content: [text('code')] }] },
  ]
  const events = await eventsOf(await post({ model: 'm', messages }))
  assert.match(events.map(({ delta }) => delta?.text ?? '').join(''), /not an AI[^]*You quoted: “jitter”/)
})
