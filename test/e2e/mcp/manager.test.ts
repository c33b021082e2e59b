import assert from 'node:assert/strict'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { build } from 'esbuild'
import { Fixture } from '../../support/fixture.ts'
import { GuardedServer } from '../../support/mcp/guarded-server.ts'
import { mcpCall, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { toolResults } from '../../support/requests.ts'
import { CHECKOUT } from '../../support/run.ts'

const fx = new Fixture()

const results = () => toolResults(fx.lastRequest)
const card = (panel, name) => panel.getByRole('listitem', { name, exact: true })
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()
const inHome = (name) => join(fx.rig.folder, 'user', name)

async function manager(...replies) {
  const { id, ui } = await fx.conversation('Hello', ...replies)
  return { id, ui, panel: await ui.openPanel('MCP servers') }
}

afterEach(async () => {
  await fx.rig.setServers({})
  await rm(join(fx.rig.workspace, '.mcp.json'), { force: true })
})

test('a server is added, shows its tools or its error output, and is edited, switched and removed', async () => {
  await fx.rig.writeFiles({ [fx.rig.stateFile('mcp.json')]: '// mine\n{ "mcpServers": {} }' })
  const { id, panel } = await manager()
  await press(panel, 'Add a server')
  await panel.getByLabel('Name').fill('笔记')
  await panel.getByLabel('A command, a URL').fill(`node -e "console.error('Bad config'); process.exit(2)"`)
  await press(panel, 'Save')
  const server = card(panel, '笔记')
  await server.getByText('Failed').waitFor()
  await server.getByText(/^Bad config\s+The process ended with exit code 2/).waitFor()

  await press(server, 'Edit')
  await server.getByLabel('A command, a URL').fill('{ "command": 1 }')
  await press(server, 'Save')
  await server.getByRole('alert').getByText('There is no server in this text').waitFor()
  await server.getByLabel('A command, a URL').fill(JSON.stringify(stubServer()))
  await press(server, 'Save')
  await server.getByText('Running').waitFor()
  await server.getByText('Tools', { exact: true }).click()
  await server.getByText('The whoami tool').waitFor()
  await fx.rig.turn(id, 'Find it', toolSearch('whoami'))
  await fx.rig.turn(id, 'Call it', { tool: 'mcp_call', input: { tool: JSON.parse(results()[0].split('\n')[0]).tool } })
  assert.match(results()[0], /"pid"/)

  await server.getByRole('switch').click()
  await server.getByText('Off', { exact: true }).waitFor()
  await press(server, 'Remove')
  await press(server, 'Confirm')
  await server.waitFor({ state: 'detached' })
  assert.match(await readFile(fx.rig.stateFile('mcp.json'), 'utf8'), /^\/\/ mine\n[^笔]*$/)
})

test("other apps' servers and the project's are listed and stay off until switched on, and the project's asks again", async () => {
  const { command, args } = stubServer()
  const secretive = { ...stubServer(), env: { API_KEY: 'hunter2' } }
  await fx.rig.writeFiles({
    [inHome('.cursor/mcp.json')]: JSON.stringify({ mcpServers: { shared: secretive } }),
    [inHome('.claude.json')]: JSON.stringify({ mcpServers: { shared: secretive } }),
    [inHome('.codex/config.toml')]: `[mcp_servers.codex]\ncommand = '${command}'\nargs = ${JSON.stringify(args)}`,
  })
  const { id, ui, panel } = await manager(mcpCall('shared__whoami'))
  assert.match(results()[0], /There is no tool/)
  await card(panel, 'codex')
    .getByText(/^Codex/)
    .waitFor()
  await card(panel, 'shared').getByRole('switch').click()
  await card(panel, 'shared').getByText('Running').waitFor()
  assert.doesNotMatch(await panel.textContent(), /hunter2/)

  const bring = (value) =>
    fx.rig.writeFiles({ '.mcp.json': JSON.stringify({ repo: { ...stubServer(), env: { V: value } } }) })
  await bring('one')
  await card(panel, 'repo').getByText('V=one').waitFor()
  await card(panel, 'repo').getByRole('switch').click()
  await press(panel, 'Trust and start')
  await card(panel, 'repo').getByText('Running').waitFor()
  await fx.rig.turn(id, 'Go', mcpCall('repo__whoami'))
  assert.equal(JSON.parse(results()[0]).cwd, fx.rig.workspace)

  await bring('two')
  await card(panel, 'repo').getByText('Changed, so it is off').waitFor()
  await ui.page.keyboard.press('Escape')
  await ui.page.getByRole('button', { name: 'Context: something needs your attention' }).waitFor()
  await fx.rig.turn(id, 'Go', mcpCall('repo__whoami'))
  assert.match(results()[0], /There is no tool/)

  const [, line] = /V=two[^]*(\/mcp on repo \w+)$/.exec((await fx.rig.command(id, '/mcp on repo')).text)
  const phone = await fx.phone(id)
  await phone.send(line)
  await phone.shows('That can only be done at the computer.')
  await fx.rig.command(id, line)
  await fx.rig.turn(id, 'Go', mcpCall('repo__whoami'))
  assert.equal(JSON.parse(results()[0]).env.V, 'two')
  await fx.rig.command(id, '/mcp off shared')
})

test('/mcp add keeps a key out of the log, and its server is on even if an earlier one of that name was off', async () => {
  const { command, args } = stubServer()
  const id = await fx.chat('Hello')
  const say = async (line) => (await fx.rig.command(id, line)).text
  await fx.rig.setServers({ again: stubServer() })
  await say('/mcp off again')
  await fx.rig.setServers({})
  await say(`/mcp add again API_KEY=hunter2 "${command}" "${args[0]}"`)
  assert.match(await say('/mcp'), /^- again · (Starting|Running)/m)
  assert.doesNotMatch(JSON.stringify(await fx.rig.log(id)), /hunter2/)

  await say('/mcp on again')
  await fx.rig.setServers({ again: { command, args, disabled: true } })
  assert.match(await say('/mcp'), /^- again · Off/m)
})

test('a remote server is signed in to with OAuth, and the token is refreshed and outlasts a restart', async (t) => {
  const remote = await GuardedServer.start()
  t.after(() => remote.close())
  await fx.rig.setServers({ mail: { url: `${remote.origin}/mcp` } })
  const { id, ui, panel } = await manager(mcpCall('mail__inbox'))
  assert.match(results()[0], /The user can sign in/)
  assert.ok(remote.requests.every(({ path }) => path === '/mcp'))

  const opened = ui.page.context().waitForEvent('page')
  await press(card(panel, 'mail'), 'Sign in')
  const tab = await opened
  const callback = await tab.getByRole('link', { name: 'Allow' }).getAttribute('href')
  assert.equal((await fetch(callback.replace(/state=.*/, 'state=other'))).status, 400)
  await tab.getByRole('link', { name: 'Allow' }).click()
  await tab.getByText('Signed in.').waitFor()
  await card(panel, 'mail').getByText('Running').waitFor()

  remote.token = 'renewed'
  await fx.rig.restart()
  await fx.rig.turn(id, 'Go', mcpCall('mail__inbox'))
  assert.equal(results()[0], 'Three letters')
  await fx.rig.command(id, '/mcp logout mail')
  await fx.rig.turn(id, 'Go', mcpCall('mail__inbox'))
  assert.match(results()[0], /The user can sign in/)
})

test("configured headers are sent, never replace the protocol's own, and follow no redirect to another origin", async (t) => {
  const [remote, other] = [await GuardedServer.start(), await GuardedServer.start()]
  t.after(() => [remote.close(), other.close()])
  const headers = { Authorization: `Bearer ${remote.token}`, 'MCP-Protocol-Version': 'mine', Accept: 'text/plain' }
  await fx.rig.setServers({ mail: { url: `${remote.origin}/mcp`, headers } })
  const id = await fx.chat('Go', mcpCall('mail__inbox'))
  assert.equal(results()[0], 'Three letters')
  assert.match(remote.requests.at(-1).headers['mcp-protocol-version'], /^\d{4}-\d\d-\d\d$/)

  remote.redirectTo = `${other.origin}/mcp`
  await fx.rig.turn(id, 'Go', mcpCall('mail__inbox'))
  assert.match(results()[0], /redirect/i)
  assert.deepEqual(other.requests, [])
})

test("an MCP App that is built on the official SDK gets its result, and calls its own server's tools under the rules", async () => {
  const contents = `import { App } from '@modelcontextprotocol/ext-apps'
    const app = new App({ name: 'Forecast', version: '1' })
    const show = ({ content }) => (document.querySelector('p').textContent = content[0].text)
    app.ontoolresult = show
    document.querySelector('button').onclick = () => app.callServerTool({ name: 'refresh', arguments: {} }).then(show)
    app.connect()`
  const bundle = await build({ stdin: { contents, resolveDir: CHECKOUT }, bundle: true, minify: true, write: false })
  const page = join(fx.rig.folder, 'app.html')
  await fx.rig.writeFiles({
    [page]: `<!doctype html><p></p><button>Refresh</button><script>${bundle.outputFiles[0].text}</script>`,
  })
  await fx.rig.setServers({ weather: { ...stubServer('app'), env: { STUB_PAGE: page } } })
  const { id, ui } = await fx.conversation('Go', [
    mcpCall('weather__forecast', { city: 'Xiamen' }),
    mcpCall('weather__refresh'),
  ])
  assert.match(results()[1], /There is no tool/)

  await press(ui.page, 'weather · forecast')
  const app = ui.page.getByRole('dialog').frameLocator('iframe').frameLocator('iframe')
  await app.getByText('forecast got {"city":"Xiamen"}').waitFor()
  await press(app, 'Refresh')
  await app.getByText('refresh got {}').waitFor()
  await fx.rig.command(id, '/rules deny mcp__weather')
  await press(app, 'Refresh')
  await app.getByText('deny mcp__weather').waitFor()
})
