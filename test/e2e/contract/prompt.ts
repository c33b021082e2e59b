import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertExtends } from '../../support/fixture.ts'
import { layersOf, newsOf, systemOf, toolNames } from '../../support/prompt.ts'
import { bash, toolResults } from '../../support/requests.ts'
import { gate, textOf } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

export function promptContract(fx) {
  const remember = (fact) => fx.rig.writeFiles({ [fx.rig.stateFile('memory/user.md')]: `- ${fact}\n` })

  async function askOnTheSide(conversationId, ...replies) {
    const chatId = crypto.randomUUID()
    await fx.rig.call('quote-ask.open', { chatId, conversationId })
    fx.rig.model.script(...replies)
    const first = await fx.rig.model.requestAfter(() => fx.rig.call('quote-ask.ask', { chatId, question: 'Why?' }))
    const outcome = await until(async () => (await fx.rig.stateOf(`quote-ask/chat/${chatId}`)).transcript[0].outcome)
    assert.deepEqual(outcome, { status: 'completed' })
    return first
  }

  test('our part of the prompt stays as it began through a restart, and news comes as a note', async () => {
    await remember('Likes {{tea}}')
    const id = await fx.chat('Frozen')
    const first = fx.lastRequest
    assert.match(Object.values(layersOf(first)).join(), /Likes \{\{tea\}\}/)
    await remember('Likes coffee')
    await fx.rig.restart()
    await fx.rig.turn(id, 'Again')
    assertExtends(fx.lastRequest, first)
    assert.match(newsOf(fx.lastRequest), /Likes coffee/)
    assert.doesNotMatch(
      fx.lastRequest.body.messages
        .filter(({ role }) => role === 'system')
        .map(textOf)
        .join(),
      /coffee/,
    )
  })

  test("a side question repeats the conversation's request, loaded or not, and sees a reply that is streaming", async () => {
    const id = await fx.chat('Main', bash('echo hi'), 'Said hi.')
    const main = fx.lastRequest
    assertExtends(await askOnTheSide(id), main)
    await fx.rig.restart()
    assertExtends(await askOnTheSide(id), main)

    const phone = await fx.phone(id)
    const rest = gate()
    await fx.rig.startTurn(id, 'More', ['Half a thought', rest])
    await phone.shows('Half a thought')
    assert.match(newsOf(await askOnTheSide(id)), /Half a thought/)
    rest.open()
    await fx.rig.idle(id)
  })

  test('a side chat searches the workspace, less its secrets', async () => {
    await fx.rig.writeFiles({ 'src/a.txt': 'needle in the open', '.env': 'needle=secret' })
    const calls = [
      { tool: 'grep', input: { pattern: 'needle' } },
      { tool: 'glob', input: { pattern: 'src/*.txt' } },
      { tool: 'read', input: { file_path: 'src/a.txt' } },
    ]
    await askOnTheSide(await fx.chat('Searching'), calls, 'Found.')
    const [grepped, globbed, read] = toolResults(fx.lastRequest)
    assert.match(grepped, /in the open/)
    assert.doesNotMatch(grepped, /secret/)
    assert.match(globbed, /(^|["\s])src\/a\.txt/)
    assert.match(read, /in the open/)
  })

  test("the assistant's request has none of the coding agent's prompt, and no shell", async () => {
    const conversationId = 'session-assistant-slim'
    fx.rig.model.script(bash('echo ran'))
    await fx.rig.call('floating-assistant.send', { conversationId, messageId: 'first', text: 'Hi', title: 'Assistant' })
    const [first, second] = await until(() => fx.rig.model.requests[1] && fx.rig.model.requests)
    assert.doesNotMatch(systemOf(first), /DeepSeek Harness\./)
    assert.deepEqual(
      ['bash', 'remember'].map((name) => toolNames(first).includes(name)),
      [false, true],
    )
    assert.match(toolResults(second)[0], /not available|unknown tool/i)
  })

  test('the panel previews a request', async () => {
    const text = JSON.stringify(
      await fx.rig.call('context-layer.capabilities', { conversationId: await fx.chat('Previewing') }),
    )
    assert.match(text, /"bash"/)
  })
}
