import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { writeText } from '../../../../kit/store/text-file.ts'
import { entryTextIn, parsePasted, setEntry } from '../../../../plugins/context-layer/host/mcp/config/edit.ts'
import { parseEntry } from '../../../../plugins/context-layer/host/mcp/config/entry.ts'
import { ServerFiles, serverFilesOf } from '../../../../plugins/context-layer/host/mcp/config/files.ts'
import { resolveLaunch, usesWorkspace } from '../../../../plugins/context-layer/host/mcp/config/placeholders.ts'
import { fc } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

const RAW = { command: 'npx', args: ['-y', 'pkg'] }
const ENTRY = JSON.stringify(RAW)
const LAUNCH = { type: 'stdio', ...RAW, env: {} }
const URL = 'http://127.0.0.1/mcp'

async function read(t, text, app = 'sidekick') {
  const path = join(await tempFolder(t), 'servers')
  await writeText(path, text)
  return new ServerFiles().read({ app, path, isInProject: false }, undefined)
}

const placeWith = (variables, workspace = '/work/app') => ({
  workspace,
  home: '/home/me',
  lookUp: async (name) => variables[name],
})
const resolved = (raw, variables = {}, workspace) =>
  resolveLaunch(parseEntry('a', raw), placeWith(variables, workspace))

for (const [shape, text] of Object.entries({
  'in mcpServers': `{"mcpServers": {"a": ${ENTRY}}, "other": {"b": 1}}`,
  'without a wrapper': `{"$schema": "x", "version": 1, "a": ${ENTRY}}`,
  'among comments and trailing commas': `// Mine\r\n{"servers": {/* one */ "a": ${ENTRY},}, "inputs": [],}`,
  'after a BOM': `\ufeff{"mcpServers": {"a": ${ENTRY}}}`,
  'in two wrappers': `{"mcp": {"inputs": [], "servers": {"mcpServers": {"a": ${ENTRY}}}}}`,
  'in a snippet pasted as an entry': `{"servers": {"mine": {"mcpServers": {"a": ${ENTRY}}}}}`,
})) {
  test(`a server ${shape} is read, and edited where it is`, async (t) => {
    assert.deepEqual(await read(t, text), [{ name: 'a', launch: LAUNCH, isDisabled: false, isForProject: false }])
    const edited = setEntry(setEntry(text.trim(), 'b', { url: URL }), 'a', undefined)
    assert.deepEqual(
      (await read(t, edited)).map(({ name }) => name),
      ['b'],
    )
  })
}

test('every spelling of the HTTP type is one, and an entry with a URL needs none', () => {
  for (const type of [undefined, 'http', 'HTTP', 'streamableHttp', 'streamable_http', 'streamable-http']) {
    assert.deepEqual(parseEntry('a', { type, url: URL }).launch, { type: 'http', url: URL, headers: {} })
  }
  const { launch } = parseEntry('a', { type: 'sse', url: URL, auth: { CLIENT_ID: 'id', scopes: ['r', 'w'] } })
  assert.deepEqual([launch.type, launch.oauth], ['sse', { clientId: 'id', scope: 'r w' }])
})

test('a bad entry has a fault that names the cause, and the others are read', async (t) => {
  const mcpServers = { a: { ...RAW, args: '-y' }, b: { type: 'ws', url: URL }, c: 3, d: {}, e: { url: 'x' }, mcp: RAW }
  const faults = (await read(t, JSON.stringify({ mcpServers }))).map(({ fault }) => fault ?? 'none')
  const causes = [/"args" must be a list/, /"ws"/, /must be an object/, /needs a "command"/, /http:\/\//, /^none$/]
  causes.forEach((cause, index) => assert.match(faults[index], cause))
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom('command', 'url', 'env', 'env_vars', 'oauth'), fc.jsonValue()), (raw) => {
      const { launch, fault } = parseEntry('a', raw)
      assert.ok(launch ? !fault : /must be|needs/.test(fault), fault)
    }),
  )
})

test("Codex's switches, timeouts, tool lists and variables carry over", async (t) => {
  const toml = `model = "m"
[mcp_servers.a]
command = "npx"
enabled = false
env_vars = ["SET", { name = "UNSET" }]
env = { PORT = 80 }
startup_timeout_ms = 1500
tool_timeout_sec = 90
enabled_tools = ["x"]
disabled_tools = ["y"]
[mcp_servers.b]
url = "${URL}"
bearer_token_env_var = "SET"
env_http_headers = { X-Key = "SET", X-None = "UNSET" }
[mcp_servers.b.http_headers]
X-Team = "t"`
  const [a, b] = await read(t, toml, 'codex')
  assert.deepEqual([a.isDisabled, a.connectSeconds, a.callSeconds], [true, 1.5, 90])
  assert.deepEqual([a.onlyTools, a.disabledTools], [['x'], ['y']])
  const place = placeWith({ SET: 's' })
  assert.deepEqual((await resolveLaunch(a, place)).env, { SET: 's', PORT: '80' })
  assert.deepEqual((await resolveLaunch(b, place)).headers, { 'X-Team': 't', 'X-Key': 's', Authorization: 'Bearer s' })
})

test("an app's other settings are no servers, and a broken file names the line without quoting it", async (t) => {
  assert.deepEqual(await read(t, '{"preferences": {"url": "x"}}', 'claude-desktop'), [])
  assert.deepEqual(await read(t, '[tui]\ncommand = "x"', 'codex'), [])
  assert.deepEqual(await read(t, ''), [])
  await assert.rejects(read(t, '{\n"a": 1\n"b": 2}'), /line 3, column 1: comma expected/)
  await assert.rejects(read(t, 'a = 1\nb = secret', 'codex'), { message: 'line 2, column 5: invalid value' })
  await assert.rejects(read(t, '{"mcpServers": [{}]}'), /one key for each server/)
})

test("Claude Code's servers for a project go over the user's, and its lists disable servers", async (t) => {
  const home = await tempFolder(t)
  const project = join(home, 'app')
  const write = (path, value) => writeText(join(home, path), JSON.stringify(value))
  const local = { mcpServers: { both: RAW }, disabledMcpServers: ['user'], disabledMcpjsonServers: ['b'] }
  await write('.claude.json', { mcpServers: { user: RAW, both: RAW }, projects: { [project]: local } })
  await write('app/.mcp.json', { mcpServers: { a: RAW, b: RAW, c: RAW } })
  await write('app/.claude/settings.local.json', { disabledMcpjsonServers: ['a'] })
  await writeText(join(project, '.claude/settings.json'), '{ broken')
  const files = new ServerFiles()
  const listed = async (project) => {
    const all = serverFilesOf({ state: home, home, project, platform: process.platform, env: {} })
    const entries = (await Promise.all(all.map((file) => files.read(file, project)))).flat()
    return entries.map(
      ({ name, isDisabled, isForProject }) => name + (isDisabled ? '-' : '') + (isForProject ? '*' : ''),
    )
  }
  assert.deepEqual(await listed(project), ['a-*', 'b-*', 'c*', 'both*', 'user-'])
  assert.deepEqual(await listed(undefined), ['user', 'both'])
})

test("the apps' files are looked for where each system has them, and none twice", () => {
  const pathsOn = (platform, home, env = {}) =>
    serverFilesOf({ state: home, home, project: home, platform, env }).map(({ path }) => path)
  assert.ok(pathsOn('darwin', '/u').includes('/u/Library/Application Support/Claude/claude_desktop_config.json'))
  assert.ok(pathsOn('win32', 'C:\\u', { APPDATA: 'D:\\r' }).includes('D:\\r\\Code\\User\\mcp.json'))
  assert.ok(pathsOn('linux', '/u', { CODEX_HOME: '/c' }).includes('/c/config.toml'))
  const paths = pathsOn('linux', '/u')
  assert.deepEqual(paths, [...new Set(paths)])
})

test('placeholders are filled in one pass', async () => {
  const cases = {
    '${A}|${env:A}': '${B}$&|${B}$&',
    '${NONE:-x}${EMPTY:-y}${EMPTY}': 'xy',
    '${NONE:-${userHome}/x}': '/home/me/x',
    '${workspaceFolder}${pathSeparator}${workspaceFolderBasename}': '/work/app/app',
    '${input:github-apiKey}': 'key',
    '$A ${1} ${A%x} ~': '$A ${1} ${A%x} ~',
  }
  const variables = { A: '${B}$&', EMPTY: '', GITHUB_API_KEY: 'key' }
  const launch = await resolved({ command: '~/run', cwd: 'sub', args: Object.keys(cases) }, variables)
  assert.deepEqual([launch.command, launch.cwd, launch.args], ['/home/me/run', '/work/app/sub', Object.values(cases)])
})

test("an input that is not set has its default, and an envFile goes under the entry's own variables", async (t) => {
  const inputs = [{ id: 'db', default: '${workspaceFolder}/db' }]
  const servers = { a: { ...RAW, envFile: '.env', env: { DB: '${input:db}' } } }
  const [entry] = await read(t, JSON.stringify({ inputs, servers }), 'vscode')
  const workspace = await tempFolder(t)
  await writeText(join(workspace, '.env'), '\ufeffKEY="a b"\r\n# Note\r\nDB=old\r\n')
  assert.deepEqual((await resolveLaunch(entry, placeWith({}, workspace))).env, { KEY: 'a b', DB: `${workspace}/db` })
})

test('an error names the variable or the field, and never a value', async () => {
  for (const [raw, cause] of [
    [{ command: 'x', args: ['${KEY}${env:GONE}'] }, /GONE is not set/],
    [{ url: '${KEY}' }, /"url"/],
    [{ url: URL, headers: { 'X-Key': '${KEY}' } }, /X-Key/],
    [{ command: 'x', envFile: '${KEY}' }, /does not exist/],
  ]) {
    const isFitting = ({ message }) => cause.test(message) && !message.includes('secret')
    await assert.rejects(resolved(raw, { KEY: 'secret\nsecret' }), isFitting)
  }
})

test('a placeholder or a relative path ties an entry to the workspace', () => {
  const uses = (raw) => usesWorkspace(parseEntry('a', { ...RAW, ...raw }))
  for (const raw of [{ env: { A: '${workspaceFolder}' } }, { args: ['.'] }, { cwd: 'sub' }, { envFile: '.env' }]) {
    assert.ok(uses(raw))
  }
  for (const raw of [{}, { cwd: '~/x' }, { cwd: '/x' }, { envFile: '${userHome}/.env' }]) assert.ok(!uses(raw))
})

test('any run of edits keeps the comments and the other servers', () => {
  const starts = [
    '// one\n// two\n',
    `{ // one\n  "a": ${ENTRY}, // two\n  "b": ${ENTRY}\n}`,
    `{"servers": {"a": ${ENTRY} /* one */, "b": ${ENTRY}, /* two */}}`,
    `{\r\n\t"mcpServers": {\r\n\t\t// one\r\n\t\t"a": ${ENTRY},\r\n\t\t// two\r\n\t},\r\n}`,
  ]
  const names = ['a', 'b', 'mcp', '服务 "1"']
  const edits = fc.array(fc.tuple(fc.constantFrom(...names), fc.constantFrom(RAW, { url: URL }, undefined)))
  fc.assert(
    fc.property(fc.constantFrom(...starts), edits, (text, changes) => {
      for (const [name, entry] of changes) {
        const expected = names.map((other) =>
          other === name ? JSON.stringify(entry, null, 2) : entryTextIn(text, other),
        )
        text = setEntry(text, name, entry)
        assert.deepEqual(
          names.map((other) => entryTextIn(text, other)),
          expected,
        )
        assert.match(text, /one[^]*two/)
      }
    }),
  )
})

test('a first server makes the file, and an edit that could not take effect is refused', () => {
  assert.deepEqual(JSON.parse(setEntry(undefined, 'a', RAW)), { mcpServers: { a: RAW } })
  assert.throws(() => setEntry(`{"a": ${ENTRY}, "a": ${ENTRY}}`, 'a', undefined), /twice/)
  assert.throws(() => setEntry('{"a": ', 'a', RAW), /line 1/)
})

test('what people paste becomes entries', () => {
  for (const text of [
    `Install:\n\`\`\`sh\nnpm i pkg\n\`\`\`\nThen:\n\`\`\`json\n{"mcpServers": {"a": ${ENTRY}}}\n\`\`\``,
    `"mcpServers": {"a": ${ENTRY}}`,
    `// Add this\n"a": ${ENTRY},`,
    '[mcp_servers.a]\ncommand = "npx"\nargs = ["-y", "pkg"]',
    'claude mcp add -s user a -- npx -y pkg',
  ]) {
    assert.equal(JSON.stringify(parsePasted(text, 'unused')), `{"a":${ENTRY}}`, text)
  }
  for (const [text, entry] of [
    [ENTRY, RAW],
    [ENTRY.slice(1, -1), RAW],
    ['$ npx -y \\\n  pkg', RAW],
    [` ${URL}?a=1&b=2\n`, { url: `${URL}?a=1&b=2` }],
    [`KEY=$K run --x="a b" 'c $d' ""`, { command: 'run', args: ['--x=a b', 'c $d', ''], env: { KEY: '${K}' } }],
    ['"C:\\My Tools\\run.exe" "D:\\" C:\\x', { command: 'C:\\My Tools\\run.exe', args: ['D:\\', 'C:\\x'] }],
    [`claude mcp add -t http a ${URL} -H "X-Key: k:1"`, { type: 'http', url: URL, headers: { 'X-Key': 'k:1' } }],
  ]) {
    assert.deepEqual(parsePasted(text, 'a'), { a: entry })
  }
})

test('a paste that would not work is refused with the cause', () => {
  for (const [text, cause] of [
    [' ', /no server/],
    ['{"mcpServers": {}}', /no server/],
    ['{"b": {"args": []}}', /b: it needs/],
    ['run "a', /not closed/],
    ['cd x && run', /needs a shell/],
    ['ws://127.0.0.1', /http/],
    ['{"command": "x" "args": []}', /comma expected/],
  ]) {
    assert.throws(() => parsePasted(text, 'a'), cause)
  }
  assert.throws(() => parsePasted('run', ' '), /needs a name/)
})
