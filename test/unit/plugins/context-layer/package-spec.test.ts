import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { test, type TestContext } from 'node:test'
import { loadPackage } from '../../../../plugins/context-layer/host/packages/spec/index.ts'
import { PackagePaths } from '../../../../plugins/context-layer/host/packages/spec/paths.ts'
import { launchOf } from '../../../../plugins/context-layer/host/packages/spec/servers.ts'
import { fc } from '../../../support/property.ts'
import { CHECKOUT } from '../../../support/run.ts'
import { folderWith, Link, manifest, mcp, schemaUrl, skillText, type Files } from './package-fixtures.ts'

const stdio = (fields = {}) => ({ type: 'stdio', command: 'node', ...fields })
const http = (fields = {}) => ({ type: 'streamable-http', url: 'https://example.test/mcp', ...fields })
const WHOLE = {
  'plugin.json': manifest(),
  'skills/good/SKILL.md': skillText('good'),
  'mcp.json': mcp({ good: stdio() }),
}
const CODEX = '.codex-plugin/plugin.json'

/** A package with one skill and one server, with `changes` laid over it. */
async function load(t: TestContext, changes: Files = {}) {
  const files = Object.entries({ ...WHOLE, ...changes }).map(([name, content]) => [`root/${name}`, content])
  const top = await folderWith(t, Object.fromEntries(files))
  const [root, data] = [join(top, 'root'), join(top, 'data')]
  const loaded = await loadPackage(root, data)
  const parts = [
    ...loaded.skills.map(({ name }) => `skill ${name}`),
    ...loaded.servers.map(({ name }) => `server ${name}`),
  ]
  return { ...loaded, root, data, parts, report: loaded.problems.map((p) => `${p.where}: ${p.message}`).join('\n') }
}

async function loadsOnly(t: TestContext, changes: Files, parts: string[], cause: RegExp) {
  const loaded = await load(t, changes)
  assert.deepEqual([loaded.manifest?.name, loaded.parts], ['demo', parts], JSON.stringify(changes))
  assert.match(loaded.report, cause)
}

const loadsWhole = (t: TestContext, changes: Files, cause = /^$/) =>
  loadsOnly(t, changes, ['skill good', 'server good'], cause)
const skipsServer = (t: TestContext, bad: unknown, cause: RegExp, files = {}) =>
  loadsWhole(t, { ...files, 'mcp.json': mcp({ bad, good: stdio() }) }, new RegExp(`^mcp.json: bad: .*${cause.source}`))

async function isRejected(t: TestContext, content: unknown, cause: RegExp, files = {}) {
  const loaded = await load(t, { ...files, 'plugin.json': content })
  assert.deepEqual([loaded.manifest, loaded.parts], [undefined, []], JSON.stringify(content))
  assert.match(loaded.report, cause)
}

async function launch(t: TestContext, server: unknown, files = {}) {
  const { servers, report, root, data } = await load(t, { ...files, 'mcp.json': mcp({ server }) })
  assert.equal(report, '')
  return { ...servers[0].launch, root, data }
}

test('a folder loads by its root manifest, and without a readable one nothing loads', async (t) => {
  await loadsWhole(t, {})
  await isRejected(t, undefined, /There is no plugin.json/)
  await isRejected(t, '{"name": "demo",}', /must be JSON/)
  await isRejected(t, [], /must hold a JSON object/)
  await isRejected(t, undefined, /regular file/, { 'plugin.json/x': '' })
  for (const root of ['missing', 'file']) {
    const { manifest, problems } = await loadPackage(join(await folderWith(t, { file: '' }), root), 'data')
    assert.deepEqual([manifest, problems.length], [undefined, 1])
  }
})

test("Codex's file adds a title and overrides nothing", async (t) => {
  const codex = { name: 'other', version: '9', description: 'D', skills: './x', interface: { displayName: 'Demo!' } }
  const loaded = await load(t, { [CODEX]: codex, 'x/y/SKILL.md': skillText('y') })
  assert.deepEqual([loaded.manifest, loaded.skills.length], [{ name: 'demo', displayName: 'Demo!' }, 1])
  const inline = manifest({ extensions: { 'com.openai': { interface: { displayName: 'Inline' } } } })
  assert.equal((await load(t, { [CODEX]: codex, 'plugin.json': inline })).manifest.displayName, 'Inline')
  await loadsWhole(t, { [CODEX]: '{' }, /^.codex-plugin/)
  await isRejected(t, undefined, /not a portable package/, { [CODEX]: codex })
  await isRejected(t, manifest({ name: 'Bad' }), /name must be/, { [CODEX]: codex })
})

test('a link out of the package fails the smallest part that holds it', async (t) => {
  const outside = { '../out/p.json': manifest(), '../out/m.json': mcp({}), '../out/bad/SKILL.md': skillText('bad') }
  await isRejected(t, new Link('../out/p.json'), /leads outside/, outside)
  await loadsOnly(t, { ...outside, 'mcp.json': new Link('../out/m.json') }, ['skill good'], /leads outside/)
  const noSkill = { ...outside, 'skills/good/SKILL.md': undefined }
  await loadsOnly(t, { ...noSkill, skills: new Link('../out') }, ['server good'], /^skills: .*leads outside/)
  await loadsWhole(t, { ...outside, 'skills/bad': new Link('../../out/bad') }, /leads outside/)
  await loadsWhole(t, { ...outside, 'skills/bad/SKILL.md': new Link('../../../out/bad/SKILL.md') }, /leads outside/)
  const links = { ...outside, away: new Link('../out'), broken: new Link('../later') }
  for (const path of ['./away', './away/missing', './missing/../away', './away/../x', './broken', './broken/x']) {
    await skipsServer(t, stdio({ command: path }), /leads/, links)
    await skipsServer(t, stdio({ cwd: path }), /leads/, links)
  }
})

test('links inside the package are followed, and args and env are not paths', async (t) => {
  await loadsWhole(t, { 'kept/text.md': skillText('good'), 'skills/good/SKILL.md': new Link('../../kept/text.md') })
  const { args, env } = await launch(t, stdio({ args: ['../../x'], env: { A: '/etc/x' } }))
  assert.deepEqual([args, env.A], [['../../x'], '/etc/x'])
})

test('only the exact $schema of 1.0.0 is accepted', async (t) => {
  await isRejected(t, { name: 'demo' }, /\$schema is missing/)
  for (const $schema of [schemaUrl('plugin', '1.0.1'), `${schemaUrl('plugin')}#`, schemaUrl('mcp'), 1]) {
    await isRejected(t, manifest({ $schema }), /is not supported/)
  }
})

test('unknown fields and extensions that are no object are reported and ignored', async (t) => {
  const fields = { mcpServers: { inline: stdio() }, constructor: 1 }
  await loadsWhole(t, { 'plugin.json': manifest(fields) }, /"mcpServers" is ignored\n.*"constructor" is ignored/)
  for (const extensions of [null, [], 'x'])
    await loadsWhole(t, { 'plugin.json': manifest({ extensions }) }, /"extensions"/)
})

test('a name is 1 to 64 plain characters with no doubled separator', async (t) => {
  for (const name of ['a', 'acme.tools', 'a.-b', '3d', 'a'.repeat(64)]) {
    assert.equal((await load(t, { 'plugin.json': manifest({ name }) })).manifest.name, name)
  }
  for (const name of [undefined, '', 'A', '-a', 'a.', 'a--b', 'a..b', 'a_b', 'a\n', 'é', 'a'.repeat(65), 1]) {
    await isRejected(t, manifest({ name }), /name/)
  }
})

test('metadata is checked by type alone, and an author has no other fields', async (t) => {
  const odd = { version: 'soon', homepage: '?', repository: '', license: 'mine', author: { email: 'no', url: 'no' } }
  await loadsWhole(t, { 'plugin.json': manifest(odd) })
  const bad = [{ version: 1 }, { description: null }, { keywords: [1] }, { author: 'Me' }, { author: { name: 1 } }]
  for (const fields of bad) await isRejected(t, manifest(fields), /must be/)
  await isRejected(t, manifest({ author: { phone: '1' } }), /author has "phone"/)
})

test('a missing component is fine, and one of the wrong kind disables its type alone', async (t) => {
  const neither = { 'mcp.json': undefined, 'skills/good/SKILL.md': undefined }
  await loadsOnly(t, { ...neither, '.mcp.json': mcp({ a: stdio() }), 'SKILL.md': skillText('root') }, [], /^$/)
  await loadsOnly(t, { 'skills/good/SKILL.md': undefined, skills: '' }, ['server good'], /must be a folder/)
  await loadsOnly(t, { 'mcp.json': undefined, 'mcp.json/x': '' }, ['skill good'], /regular file/)
})

test('a skill is a direct child of skills with a file named SKILL.md', async (t) => {
  await loadsWhole(t, { 'skills/a/deep/SKILL.md': skillText('deep'), 'skills/flat.md': skillText('flat') })
  await loadsWhole(t, { 'skills/bad/skill.md': skillText('bad') }, /named exactly/)
  await loadsWhole(t, { 'skills/bad/SKILL.md/x': '' }, /regular file/)
  const more = 'license: MIT\nmetadata:\n  version: 1.0\nallowed-tools: Read\ndisable-model-invocation: true\n'
  const { skills, root } = await load(t, { 'skills/good/SKILL.md': skillText('good', more) })
  const folder = join(root, 'skills', 'good')
  const file = join(folder, 'SKILL.md')
  assert.deepEqual(skills, [
    { name: 'good', description: 'Does it.', folder, file, body: 'Steps.', isForModel: false, isForUser: true },
  ])
})

test('a skill that breaks the Agent Skills specification is skipped', async (t) => {
  const cases: [string, RegExp][] = [
    ['Steps.', /must start with front matter/],
    ['---\nname: bad\n---\n', /description/],
    ['---\nname: bad\ndescription: a: b\n---\n', /not YAML.*line 3/],
    [`---\nname: bad\ndescription: ${'x'.repeat(1025)}\n---\n`, /1 to 1024/],
    [skillText('other'), /that of its folder/],
    [skillText('Bad'), /name must be/],
    [skillText('b--ad'), /name must be/],
    [skillText('bad', 'name: bad\n'), /not YAML/],
    [skillText('bad', `compatibility: ${'x'.repeat(501)}\n`), /compatibility/],
    [skillText('bad', 'metadata:\n  a: [b]\n'), /metadata.a must be string/],
  ]
  for (const [text, cause] of cases) await loadsWhole(t, { 'skills/bad/SKILL.md': text }, cause)
})

test('a faulty mcp.json, or one of another version, disables MCP alone', async (t) => {
  const good = mcp({ good: stdio() })
  const other = { ...good, $schema: schemaUrl('mcp', '1.1.0') }
  for (const content of ['{', other, { ...good, $schema: undefined }, { ...good, extra: 1 }, mcp([]), mcp(undefined)]) {
    await loadsOnly(t, { 'mcp.json': content }, ['skill good'], /^mcp.json: /)
  }
  await loadsOnly(t, { 'mcp.json': mcp({}) }, ['skill good'], /^$/)
})

test('a server must be exactly one known variant, or it alone is skipped', async (t) => {
  for (const bad of [null, { command: 'node' }, http({ type: 'http' })]) await skipsServer(t, bad, /type is/)
  await skipsServer(t, stdio({ url: 'https://example.test' }), /has "url"/)
  await skipsServer(t, http({ env: {} }), /has "env"/)
  await skipsServer(t, { type: 'stdio' }, /command/)
  for (const fields of [{ args: [1] }, { env: { 'A\n': 1 } }, { cwd: null }])
    await skipsServer(t, stdio(fields), /[^]*must be/)
})

test('a command is one bare or ./ token that is never expanded', async (t) => {
  const { command, root } = await launch(t, stdio({ command: './bin/my server' }))
  assert.equal(command, join(root, 'bin', 'my server'))
  assert.equal((await launch(t, stdio({ command: '${PLUGIN_ROOT}' }))).command, '${PLUGIN_ROOT}')
  assert.deepEqual((await launch(t, stdio({ args: ['a b', ''] }))).args, ['a b', ''])
  for (const command of ['', '..', 'node x.js', '/bin/sh', 'bin/x', '../x', '${PLUGIN_ROOT}/x']) {
    await skipsServer(t, stdio({ command }), /one program/)
  }
  await skipsServer(t, stdio({ command: './../x' }), /outside the package/)
})

test('cwd is the root unless it names a place in the root or the data folder', async (t) => {
  const cases = [
    [undefined, 'root'],
    ['./a', 'root', 'a'],
    ['${PLUGIN_ROOT}', 'root'],
    ['${PLUGIN_DATA}/a/../b', 'data', 'b'],
  ]
  for (const [cwd, base, ...rest] of cases) {
    const server = await launch(t, stdio({ cwd }))
    assert.equal(server.cwd, join(server[base], ...rest))
  }
  for (const cwd of ['', '.', 'a', '/tmp', '${PLUGIN_ROOT}x']) await skipsServer(t, stdio({ cwd }), /must start with/)
  for (const cwd of ['./..', '${PLUGIN_ROOT}/../data', '${PLUGIN_DATA}/../root'])
    await skipsServer(t, stdio({ cwd }), /outside/)
})

test('a URL is absolute, has no user or fragment, and is https unless it is loopback', async (t) => {
  for (const url of ['https://a.test/?q=a@b', 'http://localhost:1/', 'http://127.9.0.1', 'http://[::1]/x']) {
    assert.equal((await launch(t, http({ url }))).url, url)
  }
  for (const url of [
    '/mcp',
    'https:a.test',
    'ws://a.test',
    'https://u@a.test',
    'https://@a.test',
    'https://a.test/#',
  ]) {
    await skipsServer(t, http({ url }), /absolute/)
  }
  for (const url of ['http://a.test', 'http://localhost.a.test', 'http://127.0.0.1.a.test'])
    await skipsServer(t, http({ url }), /use https/)
})

test('headers are valid, unique in any case, and as literal as the URL', async (t) => {
  const literal = { url: 'https://a.test/${PLUGIN_ROOT}', headers: { 'X-A': '${PLUGIN_DATA} ${HOME}' } }
  const { url, headers } = await launch(t, http(literal))
  assert.deepEqual({ url, headers }, literal)
  await skipsServer(t, http({ headers: { 'X-A': '1', 'x-a': '2' } }), /twice/)
  await skipsServer(t, http({ headers: { 'X A': '1' } }), /Header name/)
  await skipsServer(t, http({ headers: { A: '1\r\nB: 2' } }), /Invalid character/)
})

test('stdio and Streamable HTTP keep their declared transport, and sse is skipped', async (t) => {
  assert.deepEqual([(await launch(t, stdio())).type, (await launch(t, http())).type], ['stdio', 'http'])
  await skipsServer(t, http({ type: 'sse' }), /"sse" transport is not supported/)
})

test('a process is told the real root and the data folder, which loading does not create', async (t) => {
  const { env, root, data } = await launch(t, stdio({ env: { A: '1' } }), { '../alias': new Link('root') })
  assert.deepEqual(env, { A: '1', PLUGIN_ROOT: root, PLUGIN_DATA: data })
  assert.deepEqual((await loadPackage(join(root, '../alias'), data)).servers[0].launch.env, env)
  assert.equal(existsSync(data), false)
})

test('only the two placeholders are expanded, once, and env may not set them', async (t) => {
  const literal = '${HOME} $PLUGIN_ROOT ${PLUGIN_ROOT_X} ${plugin_root}'
  const given = { args: ['${PLUGIN_ROOT}:${PLUGIN_ROOT}', literal], env: { '${PLUGIN_ROOT}': '${PLUGIN_DATA}' } }
  const { args, env, root, data } = await launch(t, stdio(given))
  assert.deepEqual([args, env['${PLUGIN_ROOT}']], [[`${root}:${root}`, literal], data])
  const odd = join(root, '${PLUGIN_DATA}$&')
  assert.equal(new PackagePaths(odd, data).expand('${PLUGIN_ROOT}'), odd)
  for (const name of ['PLUGIN_ROOT', 'PLUGIN_DATA'])
    await skipsServer(t, stdio({ env: { [name]: 'x' } }), /may not set/)
})

test("other clients' namespaces and components are ignored without a word", (t) =>
  loadsWhole(t, {
    'plugin.json': manifest({ extensions: { 'com.example.a': 1, 'com.example.b': { skills: null } } }),
    'com.example.a/mcp.json': '{',
    'hooks/hooks.json': '{',
    'commands/x.md': '',
  }))

test('several failures are each reported, and the rest loads', (t) =>
  loadsWhole(
    t,
    { 'skills/bad/SKILL.md': '', 'mcp.json': mcp({ a: 1, good: stdio(), b: 2 }) },
    /^skills.bad.*\n.*: a: .*\n.*: b: /,
  ))

const windows = new PackagePaths('C:\\Plugins\\demo', 'D:\\Data\\demo', win32, win32.normalize)

test('on Windows, paths resolve and are contained by its rules', () => {
  const given = { command: './bin/x.cmd', cwd: '${PLUGIN_DATA}/../DEMO/a', env: { Plugin_Root: 'mine' } }
  assert.deepEqual(launchOf(stdio(given), windows), {
    type: 'stdio',
    command: 'C:\\Plugins\\demo\\bin\\x.cmd',
    args: [],
    env: { PLUGIN_ROOT: 'C:\\Plugins\\demo', PLUGIN_DATA: 'D:\\Data\\demo' },
    cwd: 'D:\\Data\\DEMO\\a',
  })
  for (const path of [
    '.\\x',
    './..\\x',
    './a\\..\\..\\demo2',
    'C:x',
    'C:\\x',
    '\\\\host\\share\\x',
    '${PLUGIN_ROOT}\\x',
  ]) {
    assert.throws(() => windows.command(path), /one program|outside/, path)
    assert.throws(() => windows.cwd(path), /must start|outside/, path)
  }
})

test('no cwd that is accepted lies outside its folder', () => {
  const piece = fc.constantFrom('..', '.', '/', '\\', 'demo', 'x', '${PLUGIN_DATA}')
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        assert.match(windows.cwd(`./${pieces.join('')}`), /^C:\\Plugins\\demo($|\\)/)
      } catch (error) {
        assert.equal(error.code, 'outside')
      }
    }),
  )
})

test("`check` gives the loader's verdict on a folder relative to where the user is", async (t) => {
  const PWD = await folderWith(t, { 'x/plugin.json': manifest({ odd: 1 }), 'x/mcp.json': mcp({ a: stdio() }) })
  const check = (...args: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'suite/cli/index.ts', 'check', ...args], {
      cwd: CHECKOUT,
      env: { ...process.env, PWD, npm_command: 'exec' },
      encoding: 'utf8',
    })
  const valid = check('x', '--json')
  const problems = [{ where: 'plugin.json', message: 'Unknown field "odd" is ignored' }]
  assert.deepEqual([valid.status, JSON.parse(valid.stdout)], [0, { valid: true, skills: [], servers: ['a'], problems }])
  const invalid = check(PWD)
  assert.equal(invalid.status, 1)
  assert.match(invalid.stdout, /not a valid .*\n- plugin.json: There is no plugin.json/)
})
