import assert from 'node:assert/strict'
import { X509Certificate } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { ChatApp } from '../../support/chat-app.ts'
import { LinkClient } from '../../support/faults/link-client.ts'
import { ProbedFixture } from '../../support/faults/probed-fixture.ts'
import { rawRequest, rawSocket } from '../../support/faults/raw-socket.ts'
import { leftovers, skillFolder, storedFiles } from '../../support/faults/stored-files.ts'
import { mcpCall, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { bash, toolResults } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

let conversationId, files, app, device
let marks = 0
const newMark = () => `mark-${++marks}-x`

const fx = new ProbedFixture(async () => {
  conversationId = await fx.chat()
  files = storedFiles(fx.rig, fx.page, conversationId)
  await writeAll()
  app = await ChatApp.withNewKey(fx.rig, 'trusted')
  device = await LinkClient.ofNewDevice(fx.rig)
  fx.rig.model.script('Hi.')
  await app.ask('Hello')
})

const context = (name, input) => fx.rig.call(`context-layer.${name}`, { conversationId, ...input })
const firstIn = async (folder) => join(fx.rig.stateFile(folder), (await readdir(fx.rig.stateFile(folder)))[0])
const contents = (paths) => Promise.all(paths.map((path) => readFile(path, 'utf8')))
const cacheOf = ({ key }) => `mcp-cache/${key.slice(0, 32)}.json`
const lastResult = () => toolResults(fx.rig.model.requests.at(-1))[0]

async function writeAll() {
  for (const file of Object.values(files)) await file.write(newMark())
}

async function assertNoFault() {
  for (const [name, file] of Object.entries(files)) assert.equal(await file.fault(), '', name)
}

async function addServer(toolsFile?) {
  const name = newMark()
  await context('saveServer', { name, text: JSON.stringify(stubServer(toolsFile ?? name)) })
  return until(async () =>
    (await context('servers')).servers.find((server) => server.name === name && server.status === 'running'),
  )
}

const damages = {
  // Inside a character, if there is a Chinese one.
  'cut short': (bytes) => bytes.subarray(0, bytes.includes('茶') ? bytes.lastIndexOf('茶') + 1 : bytes.length >> 1),
  'of a newer version': (bytes) => Buffer.from(bytes.toString().replace(/("version": ?)1/g, '$12')),
}

for (const isHalfDone of [true, false]) {
  const when = isHalfDone ? 'in the middle of' : 'just after'
  test(`a kill ${when} every kind of write loses nothing, and what it leaves is cleared away`, async () => {
    const { rig, probe } = fx
    // A fact is written after its entry in the journal, so one of them cannot be reached while the other is frozen.
    const targets = Object.values(files).filter((file) => file !== (isHalfDone ? files.journal : files.facts))
    const paths = targets.map(({ path }) => path)
    const threads = await firstIn('openai-bridge/threads')
    const toolsFile = join(rig.folder, `${newMark()}.json`)
    const listTool = (name) => writeFile(toolsFile, JSON.stringify([{ name, inputSchema: { type: 'object' } }]))
    await listTool('before')
    const server = await addServer(toolsFile)
    const cache = rig.stateFile(`context-layer/${cacheOf(server)}`)
    const before = await contents(paths)

    const freeze = async (frozen, write) => {
      await probe.ask('freezeWrites', { files: frozen, isHalfDone })
      write()
      await until(async () => {
        const stuck = await probe.ask('frozenWrites')
        return frozen.every((path) => stuck.includes(path))
      })
    }
    const begin = (promise) => void promise.catch(() => undefined)
    await freeze([...paths, threads, cache], () => {
      for (const file of targets) begin(file.write(newMark()))
      begin(app.ask(newMark()))
      begin(listTool('after').then(() => context('restartServer', { id: server.id })))
    })
    const source = await skillFolder(rig, newMark())
    await freeze([rig.stateFile('packages')], () => begin(context('stagePackage', { source })))
    const upload = `${device.url}/upload?name=cut.txt&workspace=${encodeURIComponent(rig.workspace)}`
    const socket = await rawSocket(upload)
    socket.write(rawRequest(upload, device.headers, 'x'.repeat(100_000)).subarray(0, 50_000))
    const uploads = () => readdir(join(rig.workspace, '_inbox')).catch(() => [])
    await until(async () => (await uploads()).length > 0)
    await rig.host.stop('SIGKILL')

    assert.ok((await leftovers(rig)).length >= paths.length)
    if (isHalfDone) assert.deepEqual(await contents(paths), before)
    assert.ok(!(await uploads()).includes('cut.txt'))
    const longAgo = new Date(Date.now() - 48 * 3600_000)
    for (const name of await readdir(rig.stateFile('packages')))
      await utimes(rig.stateFile(`packages/${name}`), longAgo, longAgo)

    await fx.reboot()
    await assertNoFault()
    await writeAll()
    await listTool('afterwards')
    await context('restartServer', { id: server.id })
    await fetch(upload.replace('cut.txt', 'whole.txt'), { method: 'POST', headers: device.headers, body: 'x' })
    assert.deepEqual(await leftovers(rig), [])
    await rm(join(rig.workspace, '_inbox'), { recursive: true })

    const after = await contents(paths)
    for (const [index, file] of targets.entries()) {
      const lost = file.keepsMarks
        ? before[index].match(/mark-\d+-x/g).filter((mark) => !after[index].includes(mark))
        : []
      assert.deepEqual(lost, [], file.path)
    }
    const { packages } = await context('packages')
    assert.deepEqual(
      packages.flatMap(({ problems }) => problems),
      [],
    )
    await until(async () => (await readdir(rig.stateFile('packages'))).length === packages.length)
    await app.ask('Hello', 'Hi.', newMark())
    assert.ok(
      rig.model.requests.at(-1).body.messages.some(({ role, content }) => role === 'assistant' && content === 'Hi.'),
    )
    assert.deepEqual(fx.complaints, [])
  })
}

for (const [how, damage] of Object.entries(damages)) {
  test(`each file that is ${how} is reported and never overwritten, and counts again once it is put right`, async () => {
    for (const [name, file] of Object.entries(files)) {
      if (file.hasNoVersion && how !== 'cut short') continue
      const good = await readFile(file.path)
      await writeFile(file.path, damage(good))
      await until(file.fault).catch(() => assert.fail(`Nothing is said of ${name}`))
      await assert.rejects(file.write(newMark()), name)
      assert.deepEqual(await readFile(file.path), damage(good), name)
      await writeFile(file.path, good)
      await until(async () => (await file.fault()) === '')
    }
  })

  test(`with every file ${how} the host boots and answers, the files stay, and the caches are rebuilt`, async () => {
    const { rig } = fx
    await rig.setBridge({ network: 'https' })
    await rig.writeFiles({ [rig.stateFile('assistant/user.md')]: 'Drinks tea' })
    const greet = async () => rig.turn(await context('openAssistant', { title: 'Assistant' }), 'Hello')
    await greet()
    const server = await addServer()
    const certificate = rig.stateFile('openai-bridge/certificate.pem')
    const caches = ['cli-tools.json', 'check-in.json', cacheOf(server)].map((name) =>
      rig.stateFile(`context-layer/${name}`),
    )
    await until(() => [certificate, ...caches].every(existsSync))
    await rig.host.stop()
    const kept = Object.values(files).filter((file) => !file.hasNoVersion || how === 'cut short')
    const good = await Promise.all(kept.map(({ path }) => readFile(path)))
    for (const path of [...kept.map((file) => file.path), ...caches, certificate])
      await writeFile(path, damage(await readFile(path)))

    await fx.reboot()
    await fx.chat()
    await greet()
    for (const [index, file] of kept.entries()) {
      assert.notEqual(await file.fault(), '', file.path)
      assert.deepEqual(await readFile(file.path), damage(good[index]))
    }
    for (const [index, file] of kept.entries()) await writeFile(file.path, good[index])
    await context('restartServer', { id: server.id })
    for (const cache of caches)
      await until(async () => /^{\s*"version": 1,[^]*}\n$/.test(await readFile(cache, 'utf8')))
    assert.match(new X509Certificate(await readFile(certificate)).subjectAltName, /localhost/)
    await rig.setBridge({ network: 'off' })
  })
}

test('doctor names the damaged files that lock callers out or hold tools up, and quotes no rule or path', async () => {
  const { rig } = fx
  await rig.setServers({})
  const paths = [files.devices, files.keys, files["the user's rules"]].map(({ path }) => path)
  paths.push(rig.stateFile('mcp.json'))
  const good = await contents(paths)
  for (const path of paths) await writeFile(path, '{"deny": ["Bash(curl -u ann:hunter2"]')
  const setBridge = (field, value) => rig.call('suite.setSetting', { plugin: 'openai-bridge', field, value })
  for (const field of ['certificateFile', 'keyFile']) await setBridge(field, join(rig.folder, 'ann.example', field))
  await setBridge('network', 'https')
  const faults = async () => (await rig.call('suite.diagnose', {})).faults
  await until(async () => Object.keys(await faults()).length === 5)
  assert.equal((await faults())["the bridge's port"], '<openai-bridge.certificateFile> does not exist')
  assert.match((await faults())['API keys'], /^\$DSH_HOME.*keys\.json cannot be read/)
  assert.doesNotMatch(JSON.stringify(await faults()), /hunter2/)

  await setBridge('network', 'off')
  for (const field of ['certificateFile', 'keyFile']) await setBridge(field, '')
  for (const [index, path] of paths.entries()) await writeFile(path, good[index])
  await until(async () => Object.keys(await faults()).length === 0)
})

test("a key's histories of a newer version are named to the app, and not written to", async () => {
  const file = await firstIn('openai-bridge/threads')
  await fx.rig.host.stop()
  const good = await readFile(file)
  await writeFile(file, damages['of a newer version'](good))
  await fx.reboot()
  await assert.rejects(app.ask('Hello'), /\w+\.jsonl cannot be read: this release reads version 1 only/)
  assert.deepEqual(await readFile(file), damages['of a newer version'](good))
  await writeFile(file, good)
  assert.equal(await app.ask('Hello again'), 'Done.')
})

test('a server that was switched off does not come on when the file of switches is damaged', async () => {
  const { id, key, name } = await addServer()
  await fx.rig.turn(conversationId, 'Go', mcpCall(`${name}__whoami`))
  assert.match(lastResult(), /"pid"/)
  await context('switchServer', { id, key, isOn: false })
  const { path } = files["the servers' switches"]
  const good = await readFile(path)
  await writeFile(path, damages['cut short'](good))
  await fx.rig.turn(conversationId, 'Go', mcpCall(`${name}__whoami`))
  assert.doesNotMatch(lastResult(), /"pid"/)
  await writeFile(path, good)
})

test('on a read-only disk each write is refused with the name of its file, and conversations go on', async () => {
  const { rig, probe } = fx
  const inState = Object.values(files).filter(({ path }) => path.startsWith(rig.stateFile('')))
  const before = await contents(inState.map(({ path }) => path))
  await probe.ask('refuseWrites', { folder: rig.stateFile('') })
  for (const file of inState)
    await assert.rejects(file.write(newMark()), { code: 'file-fault', message: /cannot be written: EROFS/ }, file.path)
  await rig.turn(conversationId, 'Go', bash('echo works'))
  assert.match(lastResult(), /works/)
  await rig.turn(conversationId, 'Remember', { tool: 'remember', input: { fact: 'Drinks coffee' } })
  assert.match(lastResult(), /cannot be written/)
  assert.equal(await app.ask(newMark()), 'Done.')
  assert.deepEqual(await contents(inState.map(({ path }) => path)), before)
  await probe.ask('refuseWrites')
  await writeAll()
  assert.deepEqual(await leftovers(rig), [])
})

test("with files in the place of the state's folders the host boots and answers, and says what it cannot write", async () => {
  const { rig } = fx
  await rig.host.stop()
  const folders = ['hosts', 'openai-bridge', 'context-layer', 'memory', 'packages', 'assistant'].map((name) =>
    rig.stateFile(name),
  )
  for (const folder of folders) {
    await rename(folder, `${folder}-aside`)
    await writeFile(folder, 'In the way')
  }
  await fx.reboot()
  await rig.turn(await rig.newConversation(), 'Go', [toolSearch('team'), bash('echo works')])
  assert.match(toolResults(rig.model.requests.at(-1))[1], /works/)
  for (const file of Object.values(files).filter(({ path }) => folders.some((folder) => path.startsWith(folder))))
    await assert.rejects(file.write(newMark()), { code: 'file-fault', message: /cannot be written/ }, file.path)
  for (const folder of folders) assert.ok((await stat(folder)).isFile())
})
