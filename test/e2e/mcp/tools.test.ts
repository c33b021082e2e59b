import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { hostRow, mcpCall, realServer, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { layersOf, newsOf, systemOf, toolNames } from '../../support/prompt.ts'
import { toolResults } from '../../support/requests.ts'

const models = [{ id: 'deepseek-v4-flash' }, { id: 'seeing', inputModalities: ['text', 'image'] }]
const fx = new Fixture({ hostSettings: { 'llm-deepseek': { models } } })

const results = () => toolResults(fx.lastRequest)
const firstHit = (result) => JSON.parse(result.split('\n')[0])
const mcpNames = () => toolNames(fx.lastRequest).filter((name) => name.startsWith('mcp__'))
const inWorkspace = (name) => join(fx.rig.workspace, name)
const files = () => realServer('filesystem', '${workspaceFolder}')
const writeFile = (name) => mcpCall('files__write_file', { path: inWorkspace(name), content: 'x' })

afterEach(() => rm(fx.rig.stateFile('rules.json'), { force: true }))

test('three real servers cost a short index, and their tools are found and called without changing the prefix', async () => {
  const memory = { ...realServer('memory'), env: { MEMORY_FILE_PATH: inWorkspace('graph.jsonl') } }
  await fx.rig.setServers({ everything: realServer('everything'), files: files(), memory })
  const id = await fx.chat('Hello')
  const first = fx.lastRequest
  assert.match(layersOf(first)['mcp-servers'], /mcp_call:\n- everything\n- files\n- memory$/)

  await fx.rig.turn(id, 'Look', [toolSearch('sum of two numbers'), toolSearch('写入文件')])
  const [sum, write] = results().map(firstHit)
  assert.deepEqual(
    [sum.tool, sum.schema.required, write.tool],
    ['mcp__everything__get-sum', ['a', 'b'], 'mcp__files__write_file'],
  )

  const entities = JSON.stringify([{ name: 'Mei', entityType: 'person', observations: [] }])
  await fx.rig.turn(id, 'Do', [
    mcpCall('everything__get-sum', '{"a": "3", "b": 4}'),
    mcpCall('memory__create_entities', { entities }),
    { tool: 'mcp__everything__echo', input: { message: 'by its own name' } },
    mcpCall('everything__get-sum', { a: 'three' }),
    mcpCall('everything__sum'),
  ])
  const [repaired, , direct, faulty, unknown] = results()
  assert.match(repaired, /3 and 4 is 7/)
  assert.match(await readFile(inWorkspace('graph.jsonl'), 'utf8'), /"Mei"/)
  assert.match(direct, /by its own name/)
  assert.match(faulty, /must have required property 'b'; arguments\.a must be number\. Its schema: \{.*"properties"/)
  assert.match(unknown, /The nearest are: mcp__everything__get-sum/)
  assertExtends(fx.lastRequest, first)

  await fx.chat('A new one')
  assert.deepEqual(mcpNames(), [])
  assert.match(layersOf(fx.lastRequest)['mcp-servers'], /^- memory: create_entities, /m)
})

test('structured results, resources and prompts reach the model, and an image does if the model can see', async () => {
  await fx.rig.setServers({ everything: realServer('everything') })
  const id = await fx.chat('Go', [
    mcpCall('everything__get-structured-content', { location: 'Chicago' }),
    mcpCall('everything__list_resources'),
    mcpCall('everything__read_resource', { uri: 'demo://resource/dynamic/text/1' }),
    mcpCall('everything__get_prompt', { name: 'args-prompt', arguments: { city: 'Xiamen' } }),
    mcpCall('everything__get-tiny-image'),
  ])
  const expected = [
    /^\{"temperature":\d+[^{]*$/,
    /"uri":"demo:/,
    /Resource 1/,
    /weather in Xiamen/,
    /does not take images/,
  ]
  expected.forEach((pattern, index) => assert.match(results()[index], pattern))

  const select = (sessionId, model) =>
    fx.rig.host.api('session.selectModel', { sessionId, provider: 'deepseek-official', model })
  await select(id, 'seeing')
  await fx.rig.turn(id, 'Again', mcpCall('everything__get-tiny-image'))
  assert.match(JSON.stringify(fx.lastRequest.body.messages.slice(-3)), /data:image\/png;base64,/)
  await select(await fx.rig.newConversation(), 'deepseek-v4-flash')
})

test("a few small tools that are known at a conversation's start are given directly, and stay when their server goes", async () => {
  await fx.rig.setServers({ stub: stubServer() })
  await fx.chat('Learn them', toolSearch('whoami'))
  assert.deepEqual(mcpNames(), [])
  const id = await fx.chat('Go', { tool: 'mcp__stub__whoami', input: {} })
  const before = fx.lastRequest
  assert.equal(mcpNames().length, 5)
  assert.match(results()[0], /"pid"/)

  await fx.rig.setServers({ late: stubServer('app') })
  await fx.rig.restart()
  await fx.rig.startTurn(id, 'Again', { tool: 'mcp__stub__whoami', input: {} })
  await fx.rig.idle(id)
  assertExtends(fx.lastRequest, before)
  assert.match(newsOf(fx.rig.model.requests.at(-2)), /- late/)
  assert.match(results()[0], /There is no tool "mcp__stub__whoami" now/)
})

test('rules and approvals see the real tool; read-only asks and plan mode refuses, unless the tool is marked', async () => {
  await fx.rig.setServers({ files: files() })
  await fx.rig.writeFiles({ [fx.rig.stateFile('rules.json')]: '{"deny": ["mcp__files__move_file"]}' })
  const listing = mcpCall('files__list_allowed_directories')
  const { id, ui } = await fx.conversation('Go', [
    mcpCall('files__move_file', { source: 'a', destination: 'b' }),
    writeFile('free'),
  ])
  assert.match(results()[0], /deny mcp__files__move_file/)

  await fx.rig.command(id, '/sandbox read-only')
  await fx.rig.startTurn(id, 'Read only', listing, writeFile('refused'), writeFile('agreed'))
  await ui.answerApproval('read-only, and mcp__files__write_file may change', 'Reject')
  await ui.conversation.getByText('said no').waitFor()
  await ui.answerApproval('mcp__files__write_file', 'Allow once')
  await fx.rig.idle(id)

  await fx.rig.command(id, '/sandbox plan')
  await fx.rig.turn(id, 'Plan', [writeFile('planned'), listing])
  assert.match(results()[0], /Plan mode is on, and mcp__files__write_file is not known to be read-only/)
  assert.ok(results()[1].includes(fx.rig.workspace))
  assert.deepEqual(
    ['free', 'refused', 'agreed', 'planned'].filter((name) => existsSync(inWorkspace(name))),
    ['free', 'agreed'],
  )
})

test("a limited phone's turn calls no MCP tool, and neither does a conversation that has its server switched off", async () => {
  await fx.rig.setServers({ files: files() })
  const id = await fx.chat('Hello')
  const phone = await fx.phone(id, { level: 'limited' })
  fx.rig.model.script(writeFile('by-phone'), 'Over.')
  await phone.send('Go')
  await phone.answered('Over.')
  assert.match(results()[0], /limited rights/)

  await fx.rig.call('context-layer.setSwitch', { conversationId: id, kind: 'server', name: 'files', isOn: false })
  await fx.rig.turn(id, 'Go', [writeFile('by-phone'), toolSearch('write file')])
  assert.match(results()[1], /No MCP server is on/)
  assert.ok(!existsSync(inWorkspace('by-phone')))
})

test("the host's own MCP tools are deferred too, also on the code preset, and its servers are not started twice", async () => {
  const [patch, theirs] = [join(fx.rig.folder, 'patch.yml'), realServer('filesystem', fx.rig.workspace)]
  await fx.rig.writeFiles({ [patch]: JSON.stringify([{ insert: [hostRow('theirs', theirs)] }]) })
  await fx.rig.setServers({ copy: theirs, stub: stubServer() })
  await fx.rig.host.reboot({ patch })
  const id = await fx.chat('Go', [toolSearch('directory tree'), mcpCall('theirs__list_allowed_directories')])
  assert.deepEqual([mcpNames(), firstHit(results()[0]).tool], [[], 'mcp__theirs__directory_tree'])
  assert.ok(results()[1].includes(fx.rig.workspace))
  assert.match((await fx.rig.command(id, '/mcp')).text, /^- copy · Not used[^]*^- theirs · Running · 14 tools · DSH/m)

  const code = `const call = async (tool) => (await tools.mcp_call({ tool })).content[0].text
    return [await call('mcp__theirs__list_allowed_directories'), JSON.parse(await call('mcp__stub__whoami')).cwd]`
  const coding = await fx.rig.newConversation('code')
  await fx.rig.turn(coding, 'Go', { tool: 'run_code', input: { code, description: 'Call both' } })
  assert.match(results()[0], /Allowed directories[^]*user"/)
  assert.doesNotMatch(systemOf(fx.lastRequest), /mcp__theirs__/)
  assertExtends(fx.lastRequest, fx.rig.model.requests.at(-2))
})
