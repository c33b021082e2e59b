import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { mcpCall, STUB_SERVER, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { toolResults } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture({ env: { BASE: 'inherited', OVERRIDDEN: 'inherited' } })

const results = () => toolResults(fx.lastRequest)
const sent = () => JSON.stringify(fx.lastRequest.body)
const useSkill = (name) => ({ tool: 'skill', input: { name } })
const skillFile = (name, body) => `---\nname: ${name}\ndescription: All about ${name}\n---\n${body}`
const schemaOf = (kind) => `https://agent-plugins.org/schemas/1.0.0/${kind}.schema.json`
const press = (within, name) => within.getByRole('button', { name, exact: true }).click()
const say = async (id, line) => (await fx.rig.command(id, line)).text
const confirm = async (id, line) => say(id, /\/plugins confirm \w+/.exec(await say(id, line))[0])
const versions = () => readdir(fx.rig.stateFile('packages'))

async function writePlugin(version) {
  const folder = join(fx.rig.folder, 'notes-plugin')
  const env = { VERSION: version, OVERRIDDEN: '${PLUGIN_DATA}/x', LITERAL: '${BASE}' }
  const mcpServers = {
    store: { type: 'stdio', command: 'node', args: ['${PLUGIN_ROOT}/server.mjs'], env },
    old: { type: 'sse', url: 'http://127.0.0.1:1/sse' },
  }
  await fx.rig.writeFiles({
    [join(folder, 'plugin.json')]: JSON.stringify({ $schema: schemaOf('plugin'), name: 'notes', version }),
    [join(folder, 'mcp.json')]: JSON.stringify({ $schema: schemaOf('mcp'), mcpServers }),
    [join(folder, 'server.mjs')]: await readFile(STUB_SERVER),
    [join(folder, 'skills/tidy/SKILL.md')]: skillFile('tidy', `Steps of version ${version}`),
  })
  return folder
}

test('a plugin is shown with its commands, installed, and its skill and tool are used in a turn, also after a restart', async () => {
  const folder = await writePlugin('1.0.0')
  const { id, ui } = await fx.conversation('Hello')
  const panel = await ui.openPanel('Plugins')
  await panel.getByLabel('A folder, an archive').fill(folder)
  await press(panel, 'Fetch')
  await panel.getByText(/^store: VERSION=1\.0\.0 .* node \.\/server\.mjs$/).waitFor()
  await panel.getByRole('status').getByText(/sse/).waitFor()
  await fx.rig.turn(id, 'Too early', useSkill('tidy'))
  assert.match(results()[0], /unknown/)
  await press(panel, 'Install')
  await panel.getByRole('switch', { name: 'notes' }).waitFor()
  const verdict = JSON.parse(await fx.rig.host.plugin('exec', 'dsh-sidekick', 'check', '../notes-plugin', '--json'))
  assert.deepEqual(
    [verdict.valid, verdict.skills, verdict.servers, verdict.problems.length],
    [true, ['tidy'], ['store'], 1],
  )

  await rm(folder, { recursive: true })
  await fx.rig.restart()
  await fx.rig.turn(id, 'Go', [useSkill('tidy'), mcpCall('notes-store__whoami')])
  assert.match(results()[0], /Steps of version 1\.0\.0/)
  const { cwd, env } = JSON.parse(results()[1])
  assert.deepEqual(
    [env.PLUGIN_ROOT, env.BASE, env.OVERRIDDEN, env.LITERAL],
    [cwd, 'inherited', `${env.PLUGIN_DATA}/x`, '${BASE}'],
  )
  assert.ok(existsSync(env.PLUGIN_DATA))
})

test('a running turn keeps the version that it began with, and an update keeps the data', async () => {
  const data = fx.rig.stateFile('plugin-data/notes/kept')
  await fx.rig.writeFiles({ [data]: '' })
  const [id, other, hold] = [await fx.rig.newConversation(), await fx.rig.newConversation(), gate()]
  const both = [useSkill('tidy'), mcpCall('notes-store__whoami')]
  const used = () => [/version (\S+)/.exec(results()[0])[1], JSON.parse(results()[1]).env.VERSION]
  await fx.rig.startTurn(id, 'Go', [hold, ...both])
  await writePlugin('2.0.0')
  assert.equal(await confirm(other, '/plugins update notes'), 'notes is installed.')
  hold.open()
  await fx.rig.idle(id)
  assert.deepEqual(used(), ['1.0.0', '1.0.0'])

  await fx.rig.turn(id, 'Again', both)
  assert.deepEqual(used(), ['2.0.0', '2.0.0'])
  await until(async () => (await versions()).length === 1)
  assert.ok(existsSync(data))
})

test('a failed update leaves the old version, a disabled plugin is gone, and after an uninstall its conversations open', async () => {
  await fx.rig.writeFiles({ [join(fx.rig.folder, 'notes-plugin/plugin.json')]: '{"name": "Notes"}' })
  const id = await fx.chat('Hello')
  assert.match(await say(id, '/plugins update notes'), /not a valid plugin\. plugin\.json: .*\$schema/)
  assert.equal((await versions()).length, 1)

  await say(id, '/plugins disable notes')
  await fx.rig.turn(id, 'Go', [useSkill('tidy'), mcpCall('notes-store__whoami')])
  assert.match(results().join(), /unknown[^]*There is no tool/)
  await say(id, '/plugins enable notes')
  await fx.rig.turn(id, 'Go', [useSkill('tidy'), mcpCall('notes-store__whoami')], 'Used them.')
  assert.match(results()[0], /version 2\.0\.0/)

  await say(id, '/plugins uninstall notes')
  assert.deepEqual([await versions(), await readdir(fx.rig.stateFile('plugin-data'))], [[], []])
  await fx.rig.restart()
  await fx.rig.turn(id, 'Still there?')
  await (await fx.open(id)).conversation.getByText('Used them.').waitFor()
})

test('a skill is installed from a raw SKILL.md address', async (t) => {
  const site = createServer((_, response) => response.end(skillFile('haiku', 'Five, seven, five.'))).listen(
    0,
    '127.0.0.1',
  )
  t.after(() => site.close())
  await once(site, 'listening')
  const id = await fx.chat('Hello')
  await confirm(id, `/skills install http://127.0.0.1:${site.address().port}/haiku/SKILL.md`)
  await fx.rig.turn(id, '/haiku please')
  assert.match(sent(), /Five, seven, five\./)
})

test("Claude's skills are found with their quirks, in one list for the page and the model, and a bad one is named", async () => {
  const id = await fx.chat('Hello')
  await fx.rig.writeFiles({
    '.claude/skills/code_review/SKILL.md': '\n---\nname: code_review\ndescription: Use when: reviewing\n---\nBe kind.',
    [join(fx.rig.folder, 'user/.claude/skills/weekly/skill.md')]: '# 周报\n\n写周报。',
    '.claude/skills/garbled/SKILL.md': new Uint8Array([0xd6, 0xdc, 0xb1, 0xa8]),
  })
  await fx.rig.turn(id, 'Go', useSkill('code-review'))
  assert.match(results()[0], /Be kind\./)
  assert.match(sent(), /`code-review`: Use when: reviewing[^]*`weekly`/)
  assert.match(await say(id, '/skills'), /^- code-review · [^]*^- weekly · [^]*^⚠ .*garbled.*not UTF-8/m)
  const ui = await fx.open(id)
  await ui.mainComposer.pressSequentially('/week')
  await ui.page.getByRole('option', { name: /weekly/ }).waitFor()
})

test("a skill's tools can be searched once it is loaded, and a repository's only once they are trusted", async () => {
  const withTools = (folder, name) => ({
    [join(folder, name, 'SKILL.md')]: skillFile(name, 'Use the tools.'),
    [join(folder, name, 'mcp.json')]: JSON.stringify({ mcpServers: { [name]: stubServer() } }),
  })
  await fx.rig.writeFiles({
    ...withTools(join(fx.rig.folder, 'user/.claude/skills'), 'mine'),
    ...withTools('.dsh/skills', 'theirs'),
  })
  const found = () =>
    [
      ...new Set(
        results()
          .at(-1)
          .match(/(?<=mcp__)[a-z]+(?=__whoami)/g),
      ),
    ].sort()
  const id = await fx.chat('Go', toolSearch('whoami'))
  assert.deepEqual(found(), [])
  await fx.rig.turn(id, 'Load', [useSkill('mine'), useSkill('theirs'), toolSearch('whoami')])
  assert.deepEqual(found(), ['mine'])
  await say(id, /\/mcp on theirs \w+/.exec(await say(id, '/mcp on theirs'))[0])
  await until(async () => (await say(id, '/mcp')).includes('theirs · Running'))
  await fx.rig.turn(id, 'Trusted', toolSearch('whoami'))
  assert.deepEqual(found(), ['mine', 'theirs'])
})
