import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { existsSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../support/fixture.ts'
import { textOf } from '../support/scripted-model.ts'

const fx = new Fixture({ prepare: writeFiles })
const read = (file_path) => ({ tool: 'read', input: { file_path } })
const outside = () => join(fx.rig.folder, 'outside')

async function writeFiles() {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })
  await fx.rig.writeFiles({
    'src/app.ts': 'const needle = 1\n',
    '.env.example': 'needle=\n',
    '.env': 'needle=HIDDEN\n',
    'config/.ENV.production': 'needle=HIDDEN\n',
    'certs/server.key': 'needle HIDDEN\n',
    deploy: `needle HIDDEN\n${key}`,
    [join(outside(), 'note.txt')]: 'needle HIDDEN\n',
  })
  await symlink(outside(), join(fx.rig.workspace, 'way-out'))
  await symlink(join(fx.rig.workspace, '.env'), join(fx.rig.workspace, 'harmless.txt'))
}

async function resultsOf(ui, ...calls) {
  await fx.ask(ui, 'Look', calls, 'Seen.')
  return fx.lastRequest.body.messages.slice(-calls.length).map(textOf)
}

async function sideChatIn(id) {
  await fx.rig.turn(id, 'Hello')
  const ui = await fx.open(id)
  await ui.paneButton.click()
  return ui
}

const sideChat = async (preset?) => sideChatIn(await fx.rig.newConversation(preset))

test('it reads, greps and globs in the workspace, and shows a card for each', async () => {
  const ui = await sideChat()
  const [file, template, matches, paths] = await resultsOf(
    ui,
    read('src/app.ts'),
    read('.env.example'),
    { tool: 'grep', input: { pattern: 'needle', path: 'src' } },
    { tool: 'glob', input: { pattern: 'src/*.ts' } },
  )
  assert.match(file, /1: const needle = 1/)
  assert.match(template, /1: needle=/)
  assert.match(matches, /src\/app\.ts\nLine 1: const needle/)
  assert.equal(paths, 'src/app.ts')
  const cards = ui.pane.getByRole('group').filter({ has: ui.page.locator('summary') })
  assert.equal(await cards.count(), 4)
  await cards.first().locator('summary').click()
  await cards.first().locator('pre').waitFor()
  assert.match(await cards.first().innerText(), /read\s+src\/app\.ts[^]*const needle = 1/)
})

test('paths outside the workspace and secret files are refused, by any name', async () => {
  const ui = await sideChat()
  const escapes = await resultsOf(
    ui,
    ...['../outside/note.txt', join(outside(), 'note.txt'), 'way-out/note.txt', 'way-out/no-such-file'].map(read),
    { tool: 'grep', input: { pattern: 'needle', path: 'way-out' } },
    { tool: 'glob', input: { pattern: '*', path: '..' } },
  )
  for (const result of escapes) assert.match(result, /^Refused: .* is outside the workspace$/)
  const secrets = await resultsOf(
    ui,
    ...['.env', 'src/../.env', 'config/.ENV.production', 'certs/server.key', 'deploy', 'harmless.txt'].map(read),
    { tool: 'grep', input: { pattern: 'needle', path: '.env' } },
  )
  for (const result of secrets) assert.match(result, /^Refused: .* may hold secrets$/)
})

test('search results leave secret files out', async () => {
  const [matches, paths] = await resultsOf(
    await sideChat(),
    { tool: 'grep', input: { pattern: 'needle', include: '*' } },
    { tool: 'glob', input: { pattern: '**/*' } },
  )
  assert.match(matches, /^Found 2 matches/)
  assert.doesNotMatch(matches, /HIDDEN/)
  assert.deepEqual(paths.split('\n').sort(), ['.env.example', 'deploy', 'src/app.ts'])
})

test("the host's own folder stays closed when the workspace contains it", async () => {
  await fx.rig.host.api('credentials.set', { ref: 'TEST_KEY', value: 'HIDDEN-credential' })
  const { sessionId } = await fx.rig.host.api('session.create', { cwd: fx.rig.folder })
  const [credentials, settings, search] = await resultsOf(
    await sideChatIn(sessionId),
    read('home/.credentials.yaml'),
    read(fx.rig.hostSettingsFile),
    { tool: 'grep', input: { pattern: 'HIDDEN-credential', include: '*.yaml' } },
  )
  assert.match(credentials, /may hold secrets/)
  assert.match(settings, /may hold secrets/)
  assert.equal(search, 'No matches found')
})

test('every other tool is refused and does nothing, and bad arguments get an error that names the cause', async () => {
  const [write, bash, malformed, missing, pattern] = await resultsOf(
    await sideChat(),
    { tool: 'write', input: { file_path: 'made.txt', content: 'x' } },
    { tool: 'bash', input: { command: 'touch made.txt', description: 'Make a file' } },
    { tool: 'read', input: '{"file_path":' },
    read('no-such-file.txt'),
    { tool: 'grep', input: { pattern: '(' } },
  )
  assert.match(write, /write is not available here/)
  assert.match(bash, /bash is not available here/)
  assert.ok(!existsSync(join(fx.rig.workspace, 'made.txt')))
  assert.match(malformed, /must be a JSON object/)
  assert.match(missing, /not found/)
  assert.match(pattern, /pattern rejected/)
})

for (const preset of ['minimal', 'code']) {
  test(`the ${preset} preset lacks these tools, so the side chat brings its own`, async () => {
    const [file] = await resultsOf(await sideChat(preset), read('src/app.ts'))
    assert.match(file, /const needle/)
    assert.deepEqual(
      fx.lastRequest.body.tools.map((tool) => tool.function.name),
      ['read', 'grep', 'glob'],
    )
  })
}

test('a model that only calls tools is stopped after 20 rounds', async () => {
  const ui = await sideChat()
  fx.rig.model.reset()
  await fx.ask(ui, 'Loop', ...Array(25).fill(read('nothing')))
  assert.equal(fx.rig.model.requests.length, 20)
  await ui.pane.getByRole('alert').getByText('after 20 rounds').waitFor()
})
