import assert from 'node:assert/strict'
import { mkdir, readdir, readFile, rm, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture, lastText } from '../../support/fixture.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const MODELS = [{ id: 'deepseek-v4-flash', name: 'Seeing', inputModalities: ['text', 'image'] }]
const SCRIPT = '<script>document.title = "ran"</script>'

const fx = new Fixture({
  hostSettings: { 'llm-deepseek': { models: MODELS } },
  prepare: async () => {
    await fx.rig.writeFiles({
      'docs/第1卷 奇点.txt': '\ufeff第一章',
      'src/main.ts': 'export const answer = 42',
      'page.html': SCRIPT,
      'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg">${SCRIPT}</svg>`,
      '.env': 'KEY=1',
      [outside('note.txt')]: 'Outside',
    })
    await symlink(outside(''), inside('escape'))
  },
})

const inside = (name) => join(fx.rig.workspace, name)
const outside = (name) => join(fx.rig.folder, 'elsewhere', name)
const fileUrl = (path) => `api/file?path=${encodeURIComponent(path)}`
const uploadUrl = (name, workspace = fx.rig.workspace) => `api/upload?${new URLSearchParams({ name, workspace })}`

async function attach(phone, kind, file) {
  await phone.button('Attach').tap()
  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.button(kind).tap()])
  await chooser.setFiles(file)
}

test('paths become chips that open the viewer, and URLs and paths that do not exist stay as they are', async () => {
  const reply = [
    `"${inside('docs/第1卷 奇点.txt')}"`,
    '`src/main.ts`',
    'C:\\Users\\me\\a.txt',
    '/no/such/file.txt',
    outside('note.txt'),
    `http://example.test${inside('page.html')}`,
  ]
  const phone = await fx.phone(await fx.chat('Paths', reply.join('\n\n')))
  await phone.button('第1卷 奇点.txt').tap()
  await phone.sheet.getByText('第一章', { exact: true }).waitFor()
  await phone.page.goBack()
  assert.deepEqual(await phone.transcript.locator('.sk-path').allTextContents(), [
    '第1卷 奇点.txt',
    'src/main.ts',
    'a.txt',
  ])

  await phone.button('src/main.ts').tap()
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.page.getByRole('link', { name: /^Download/ }).tap(),
  ])
  assert.equal(download.suggestedFilename(), 'main.ts')
  assert.equal(await readFile(await download.path(), 'utf8'), 'export const answer = 42')
})

test('browsing hides secrets, and a path can be put into the message', async () => {
  const phone = await fx.phone(await fx.chat('Browsing'))
  await phone.message.fill('Look at')
  await phone.button('Attach').tap()
  await phone.button('Path on the computer').tap()
  await phone.button('page.html').waitFor()
  assert.equal(await phone.button('.env').count(), 0)
  await phone.button('src').tap()
  await phone.button('main.ts').tap()
  await phone.shows('answer')
  await phone.page.goBack()
  await phone.button('main.ts').tap()
  await phone.button('Insert path').tap()
  assert.equal(await phone.message.inputValue(), `Look at @"${inside('src/main.ts')}" `)
})

test('secrets and all that lies outside are refused, until a folder is shared', async () => {
  const phone = await fx.phone()
  const credentials = fx.rig.hostSettingsFile
  for (const path of [
    inside('.env'),
    outside('note.txt'),
    inside('escape/note.txt'),
    `${fx.rig.workspace}/../elsewhere/note.txt`,
    credentials,
  ]) {
    assert.equal((await phone.request(fileUrl(path))).status, 403, path)
    assert.match(await phone.outcomeOf('panel.browse', { path }), /^403/)
  }
  await fx.rig.setBridge({ roots: [fx.rig.folder] })
  assert.equal((await phone.request(fileUrl(outside('note.txt')))).text, 'Outside')
  assert.equal((await phone.request(fileUrl(credentials))).status, 403)
  await fx.rig.setBridge({ roots: [] })
})

test('HTML and SVG are shown as text and downloaded, never run', async () => {
  const phone = await fx.phone(await fx.chat('Markup', '`page.html` and `logo.svg`'))
  for (const name of ['page.html', 'logo.svg']) {
    await phone.button(name).tap()
    await phone.sheet.getByText(SCRIPT).waitFor()
    const opened = phone.page.evaluate((url) => location.assign(url), fileUrl(inside(name)))
    await Promise.all([phone.page.waitForEvent('download'), opened])
    await phone.button('Close').tap()
  }
  assert.equal(await phone.page.title(), 'Markup')
})

test('a large photo is scaled down, reaches a model that can see, and shows in the transcript', async () => {
  const phone = await fx.phone()
  const png = await phone.page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 }).toDataURL(),
  )
  await attach(phone, 'Photo', {
    name: 'IMG 1.png',
    mimeType: 'image/png',
    buffer: Buffer.from(png.split(',')[1], 'base64'),
  })
  await phone.button('Remove IMG 1.jpg').waitFor()
  const request = await fx.rig.model.requestAfter(() => phone.send('What is this?'))
  assert.match(
    JSON.stringify(request.body.messages),
    /data:image\/jpeg;base64.*What is this\?\\n@\\"_inbox\/IMG 1\.jpg/,
  )
  await until(() =>
    phone.transcript.getByRole('img', { name: 'Attached image' }).evaluate(({ naturalWidth }) => naturalWidth === 2000),
  )
})

test('uploads go only into _inbox, never overwrite, and stop at 50 MB', async () => {
  await rm(inside('_inbox'), { recursive: true, force: true })
  const phone = await fx.phone(await fx.chat('Uploads'))
  for (const [content, saved] of [
    ['one', '报告.txt'],
    ['two', '报告-2.txt'],
  ]) {
    await attach(phone, 'File', { name: '报告.txt', mimeType: 'text/plain', buffer: Buffer.from(content) })
    await phone.button(`Remove ${saved}`).waitFor()
    assert.equal(await readFile(inside(`_inbox/${saved}`), 'utf8'), content)
  }
  await phone.page.reload()
  assert.equal(
    lastText(await fx.rig.model.requestAfter(() => phone.button('Send').tap())),
    '@"_inbox/报告.txt"\n@"_inbox/报告-2.txt"',
  )

  assert.equal((await phone.request(uploadUrl('../../up.txt'), 'x')).status, 200)
  assert.equal((await phone.request(uploadUrl('a.txt', outside('')), 'x')).status, 400)
  const [{ name, value }] = await phone.page.context().cookies()
  const url = `http://127.0.0.1:${fx.rig.bridgePort}/bridge/${uploadUrl('big.bin')}`
  const body = new Blob([new Uint8Array(50 * 1024 * 1024 + 1)]).stream()
  assert.equal(
    (await fetch(url, { method: 'POST', headers: { cookie: `${name}=${value}` }, body, duplex: 'half' })).status,
    413,
  )
  assert.deepEqual((await readdir(inside('_inbox'))).sort(), ['up.txt', '报告-2.txt', '报告.txt'])

  await rm(inside('_inbox'), { recursive: true })
  await mkdir(outside('trap'))
  await symlink(outside('trap'), inside('_inbox'))
  assert.equal((await phone.request(uploadUrl('a.txt'), 'x')).status, 403)
  assert.deepEqual(await readdir(outside('trap')), [])
})

test('a path that is named before its file exists becomes a chip when the turn has ended', async () => {
  const id = await fx.chat('Later')
  const phone = await fx.phone(id)
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', ['I will add `out/new.md` beside `src/main.ts`.', rest])
  await phone.button('src/main.ts').waitFor()
  await fx.rig.writeFiles({ 'out/new.md': '' })
  rest.open()
  await phone.button('out/new.md').waitFor()
  assert.deepEqual(await phone.request(fileUrl(inside('out/new.md'))), { status: 200, text: '' })
})
