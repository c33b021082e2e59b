import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { chmod, readdir, readFile, stat } from 'node:fs/promises'
import { createServer, type RequestListener } from 'node:http'
import { homedir } from 'node:os'
import { basename, join, win32 } from 'node:path'
import { test, type TestContext } from 'node:test'
import { pathToFileURL } from 'node:url'
import { crc32, gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { stage } from '../../../../plugins/context-layer/host/packages/sources/index.ts'
import { LIMITS } from '../../../../plugins/context-layer/host/packages/sources/limits.ts'
import { planOf } from '../../../../plugins/context-layer/host/packages/sources/plan.ts'
import { partsOf } from '../../../../plugins/context-layer/host/packages/sources/tree-writer.ts'
import { run } from '../../../support/run.ts'
import { tempFolder } from '../../../support/temp-folder.ts'
import { folderWith, Link, manifest, skillText, type Files } from './package-fixtures.ts'

type Entries = Record<string, string | Buffer | Link>

const PLUGIN = JSON.stringify(manifest())
const modeOf = (path: string) => (path.endsWith('.sh') ? 0o755 : 0o644)

function tarOf(entries: Entries, linkType = 'SymbolicLink'): Buffer {
  const blocks = Object.entries(entries).flatMap(([path, content]) => {
    const body = Buffer.from(content instanceof Link ? '' : content)
    const kind = content instanceof Link ? { type: linkType, linkpath: content.target } : { type: 'File' }
    const header = new Header({ path, mode: modeOf(path), size: body.length, ...kind })
    header.encode()
    return [header.block, body, Buffer.alloc(-body.length & 511)]
  })
  return Buffer.concat([...blocks, Buffer.alloc(1024)])
}

/** Stored entries with UTF-8 names that are not marked as such, as macOS writes them. */
function zipOf(entries: Entries): Buffer {
  const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer)
  let files = Buffer.alloc(0)
  let index = Buffer.alloc(0)
  for (const [path, content] of Object.entries(entries)) {
    const [name, body] = [Buffer.from(path), Buffer.from(content instanceof Link ? content.target : content)]
    const shared = Buffer.concat([Buffer.alloc(10), words(crc32(body), body.length, body.length, name.length)])
    const place = words((content instanceof Link ? 0o120777 : modeOf(path)) << 16, files.length)
    index = Buffer.concat([index, words(0x02014b50), Buffer.from([20, 3]), shared, Buffer.alloc(6), place, name])
    files = Buffer.concat([files, words(0x04034b50), shared, name, body])
  }
  const count = Object.keys(entries).length
  return Buffer.concat([
    files,
    index,
    words(0x06054b50, 0, count * 0x10001, index.length, files.length),
    Buffer.alloc(2),
  ])
}

const FORMATS = { zip: zipOf, tar: tarOf, tgz: (entries: Entries) => gzipSync(tarOf(entries)) }

async function staged(t: TestContext, source: string, limits = {}, signal = new AbortController().signal) {
  const { root, kind } = await stage(source, await tempFolder(t), signal, { ...LIMITS, ...limits })
  const files = (await readdir(root, { recursive: true })).map((name) => name.replaceAll('\\', '/')).sort()
  return { root, summary: `${kind} ${basename(root)}: ${files.join(' ')}` }
}

const fileOf = async (t: TestContext, name: string, content: Buffer) =>
  join(await folderWith(t, { [name]: content }), name)

async function serve(t: TestContext, listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1')
  t.after(() => server.close().closeAllConnections())
  await once(server, 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

async function repository(t: TestContext, files: Files) {
  const folder = await folderWith(t, files)
  const git = (...args: string[]) =>
    run('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.test', ...args], { cwd: folder })
  await git('init', '--initial-branch=main')
  await git('add', '.')
  await git('commit', '--message=First')
  return { url: pathToFileURL(folder).href, git }
}

for (const [format, pack] of Object.entries(FORMATS)) {
  const unpack = async (t: TestContext, entries: Entries, limits = {}) =>
    staged(t, await fileOf(t, `pack.${format}`, pack(entries)), limits)

  test(`a .${format} loses its wrapping folder and keeps names, links and executable bits`, async (t) => {
    const big = randomBytes(3_000_000)
    const { root, summary } = await unpack(t, {
      '__MACOSX/wrap/plugin.json': 'junk',
      'wrap/plugin.json': PLUGIN,
      'wrap/empty': '',
      'wrap/run.sh': big,
      'wrap/说明': new Link('run.sh'),
    })
    assert.equal(summary, 'plugin wrap: empty plugin.json run.sh 说明')
    assert.ok(big.equals(await readFile(join(root, '说明'))))
    assert.ok((await stat(join(root, 'run.sh'))).mode & 0o100)
    assert.equal((await unpack(t, { './skill.md': 'Steps' })).summary, 'skill pack: SKILL.md')
  })

  test(`no entry or link of a .${format} leaves its folder`, async (t) => {
    const outside = await tempFolder(t)
    const cases: Entries[] = [
      { '../x': '' },
      { 'a\\..\\..\\x': '' },
      { [join(outside, 'x')]: '' },
      { 'p/a': new Link(outside) },
      { 'p/a': new Link('../sibling'), sibling: '' },
      { 'p/a': new Link('.'), 'p/b': new Link('a/../p/plugin.json') },
      { 'p/a': new Link('nowhere') },
    ]
    for (const entries of cases)
      await assert.rejects(unpack(t, { 'p/plugin.json': PLUGIN, ...entries }), { code: 'outside' })
    for (const content of ['', new Link('y')]) await assert.rejects(unpack(t, { a: new Link(outside), 'a/x': content }))
    assert.deepEqual(await readdir(outside), [])
  })

  test(`a .${format} that is too large, too full, too deep or cut short is refused`, async (t) => {
    const entries = { 'plugin.json': PLUGIN, 'a/b/c': randomBytes(200_000) }
    for (const limits of [{ unpackedBytes: 1000 }, { entries: 1 }, { depth: 2 }]) {
      await assert.rejects(unpack(t, entries, limits), { code: 'too-large' })
    }
    for (const content of [pack(entries).subarray(0, 100_000), Buffer.from('<html>'), Buffer.alloc(0)]) {
      await assert.rejects(staged(t, await fileOf(t, `x.${format}`, content)), /cannot be read/)
    }
  })
}

test('a hard link becomes a copy, and only of a file in the archive', async (t) => {
  const unpack = async (target: string) =>
    staged(t, await fileOf(t, 'x.tar', tarOf({ 'SKILL.md': 'Steps', copy: new Link(target) }, 'Link')))
  assert.equal(await readFile(join((await unpack('SKILL.md')).root, 'copy'), 'utf8'), 'Steps')
  await assert.rejects(unpack('../x'), { code: 'outside' })
})

test('on Windows an entry cannot name a drive, a stream or a disguised parent', () => {
  for (const path of ['C:x', 'C:\\x', '\\\\host\\x', 'a:stream', '.. /x', 'a\\..\\x'])
    assert.throws(() => partsOf(path, win32))
})

test('a folder is copied without .git and left as it was', async (t) => {
  const top = await folderWith(t, { 'my/SKILL.md': 'Steps', 'my/run.sh': '', 'my/.git/HEAD': '' })
  await chmod(join(top, 'my/run.sh'), 0o700)
  for (const source of [top, ` "${join(top, 'my')}" `, join(top, 'my/SKILL.md')]) {
    const { root, summary } = await staged(t, source)
    assert.equal(summary, 'skill my: SKILL.md run.sh')
    assert.ok((await stat(join(root, 'run.sh'))).mode & 0o100)
  }
  assert.ok(existsSync(join(top, 'my/SKILL.md')))
})

test('a source with several plugins or skills lists them, and one with none says so', async (t) => {
  const several = {
    'a/plugin.json': PLUGIN,
    'a/skills/x/SKILL.md': 'X',
    's/b/SKILL.md': 'B',
    '.claude-plugin/plugin.json': '',
  }
  await assert.rejects(staged(t, await folderWith(t, several)), /several.*: a, s\/b$/)
  await assert.rejects(staged(t, await folderWith(t, { x: '' })), /no plugin.json and no SKILL.md/)
})

test('an archive or a SKILL.md is downloaded, and a failure names its cause', async (t) => {
  const base = await serve(t, ({ url }, response) => {
    if (url === '/p.zip?v=1') response.writeHead(302, { location: '/real' }).end()
    else if (url === '/real') response.end(zipOf({ 'plugin.json': PLUGIN }))
    else if (url === '/my%20skill/SKILL.md') response.end(skillText('a'))
    else if (url === '/page.zip') response.writeHead(200, { 'content-type': 'text/html' }).end('<html>')
    else if (url === '/loop.zip') response.writeHead(302, { location: url }).end()
    else if (url === '/data.zip') response.writeHead(302, { location: 'data:,x' }).end()
    else response.writeHead(404).end()
  })
  assert.equal((await staged(t, `${base}/p.zip?v=1`)).summary, 'plugin p: plugin.json')
  assert.equal((await staged(t, `${base}/my%20skill/SKILL.md`)).summary, 'skill my skill: SKILL.md')
  await assert.rejects(staged(t, `${base}/p.zip?v=1`, { downloadBytes: 10 }), /download is larger/)
  for (const [name, cause] of Object.entries({ page: /web page/, loop: /too often/, data: /use https/, gone: /404/ })) {
    await assert.rejects(staged(t, `${base}/${name}.zip`), cause)
  }
})

test('a silent server runs into the timeout, and the user can cancel sooner', async (t) => {
  const base = await serve(t, () => undefined)
  for (const source of [`${base}/x.zip`, `${base}/x.git`]) {
    await assert.rejects(staged(t, source, { seconds: 0.3 }), { code: 'timeout' })
    await assert.rejects(staged(t, source, {}, AbortSignal.timeout(100)), { name: 'TimeoutError' })
  }
})

test('git fails at once where it would ask for a password', async (t) => {
  const base = await serve(t, (_, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end())
  await assert.rejects(staged(t, `${base}/x.git`), /git failed/)
})

test('a repository gives the committed files of a branch, a tag or a commit, within the limits', async (t) => {
  const { url, git } = await repository(t, {
    'plugin.json': PLUGIN,
    old: randomBytes(500_000),
    '.gitattributes': 'old export-ignore',
  })
  const first = await git('rev-parse', 'HEAD')
  await git('tag', '--annotate', '--message=One', 'v1')
  await git('mv', 'old', 'new')
  await git('commit', '--message=Second')
  assert.match((await staged(t, url)).summary, /: .gitattributes new plugin.json$/)
  for (const ref of ['v1', first])
    assert.match((await staged(t, `${url}#${ref}`)).summary, /: .gitattributes old plugin.json$/)
  await assert.rejects(staged(t, `${url}#missing`), /git failed.*missing/)
  await assert.rejects(staged(t, `${url}#--upload-pack=x`), /not a branch/)
  await assert.rejects(staged(t, url, { downloadBytes: 1000 }), /download is larger/)
  await assert.rejects(staged(t, url, { unpackedBytes: 1000 }), /unpacked content is larger/)
})

test('GitHub and skills.sh links lead to one skill with all its files', async (t) => {
  const { url, git } = await repository(t, {
    'skills/pdf/SKILL.md': skillText('acme-pdf'),
    'skills/pdf/fill.py': '',
    'skills/other/SKILL.md': skillText('other'),
  })
  await git('branch', 'feature/x')
  const rewrite = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${url}.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/o/r.git',
  }
  const before = process.env
  process.env = { ...before, ...rewrite }
  t.after(() => (process.env = before))
  const links = [
    'https://github.com/o/r/tree/feature/x/skills/pdf',
    `https://github.com/o/r/blob/${await git('rev-parse', 'HEAD')}/skills/pdf/SKILL.md#L1`,
    'https://raw.githubusercontent.com/o/r/refs/heads/main/skills/pdf/SKILL.md',
    'https://skills.sh/o/r/acme-pdf',
    'www.skills.sh/o/r/pdf',
  ]
  for (const link of links) {
    // Only this address is rewritten, so any other would leave the machine.
    assert.equal(planOf(link).url, rewrite.GIT_CONFIG_VALUE_0)
    assert.equal((await staged(t, link)).summary, 'skill pdf: SKILL.md fill.py')
  }
  await assert.rejects(staged(t, 'https://skills.sh/o/r'), /several.*skills\/other, skills\/pdf/)
  await assert.rejects(staged(t, 'https://skills.sh/o/r/gone'), /no skill "gone"/)
  await assert.rejects(staged(t, 'https://github.com/o/r/tree/main/gone'), /git failed/)
})

test('what is typed is planned by its form, and an unsafe form is refused', () => {
  assert.equal(planOf('~/x').path, join(homedir(), 'x'))
  assert.deepEqual(planOf('git@host.test:o/r.git#v1'), {
    type: 'git',
    url: 'git@host.test:o/r.git',
    name: 'r',
    ref: 'v1',
  })
  for (const link of ['github.com/o/r', 'https://github.com/o/r?tab=readme-ov-file#readme']) {
    assert.deepEqual(planOf(link), { type: 'git', url: 'https://github.com/o/r', name: 'r' })
  }
  assert.equal(planOf('git+ssh://git@host.test/r.git').url, 'ssh://git@host.test/r.git')
  assert.equal(planOf('https://github.com/o/r/archive/refs/heads/main.tar.gz').format, 'tar')
  const unsafe = [
    '',
    './x',
    '--upload-pack=x',
    'ext::sh -c x',
    'ssh://-oX/r',
    'git://a.test/r',
    'http://a.test/x.zip',
    'skills.sh/o',
  ]
  for (const source of unsafe) assert.throws(() => planOf(source), { code: 'invalid' }, source)
})
