import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { appendFile, chmod, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { Worktrees } from '../../../../plugins/context-layer/host/worktrees/worktrees.ts'
import { commitAll, git } from '../../../support/repository.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

async function put(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true })
    await writeFile(join(folder, name), text)
  }
}

async function repository(t, files = {}) {
  const root = await tempFolder(t)
  await git(root, 'init', '--quiet')
  await put(root, { 'a.txt': 'a\n', 'b.txt': 'b\n', '.gitignore': '*.log\n', ...files })
  await commitAll(root)
  const worktrees = await Worktrees.of(root)
  const worked = async (name, changes) => {
    await worktrees.create(name)
    await put(worktrees.workspaceIn(name), changes)
    await worktrees.commit(name, `Work of ${name}`)
  }
  return { root, worktrees, worked, read: (name) => readFile(join(root, name), 'utf8') }
}

test("parallel work is merged, and the user's uncommitted and staged changes stay as they are", async (t) => {
  const { root, worktrees, worked, read } = await repository(t)
  await worked('one', { 'a.txt': 'one\n', '-rf 新 *.txt': 'new\n' })
  await worked('修复', { 'src/c.txt': 'c\n' })
  await put(root, { 'b.txt': 'mine\n', 'staged.txt': '' })
  await git(root, 'add', 'staged.txt')
  assert.match((await worktrees.describe('one')).diffstat, /a\.txt[^]*2 files changed/)

  assert.deepEqual(
    [await worktrees.merge('one'), await worktrees.merge('修复')],
    [['-rf 新 *.txt', 'a.txt'], ['src/c.txt']],
  )
  assert.deepEqual([await read('a.txt'), await read('b.txt')], ['one\n', 'mine\n'])
  assert.equal(await git(root, 'status', '--short'), 'M b.txt\nA  staged.txt')
  for (const name of ['one', '修复']) await worktrees.remove(name, false)
  assert.deepEqual(await worktrees.list(), [])
  assert.equal((await git(root, 'worktree', 'list')).split('\n').length, 1)
})

test("a conflict, or a file of the user's that is in the way, is named and changes nothing", async (t) => {
  const { root, worktrees, worked, read } = await repository(t)
  await worked('clash', { 'a.txt': 'theirs\n' })
  await worked('dirty', { 'b.txt': 'theirs\n' })
  await worked('ignored', { '.gitignore': '', 'x.log': 'theirs\n' })
  await put(root, { 'a.txt': 'mine\n' })
  await commitAll(root)
  await put(root, { 'b.txt': 'mine\n', 'x.log': 'mine\n' })
  const state = async () => [
    await git(root, 'rev-parse', 'HEAD'),
    await git(root, 'status', '--short'),
    await read('x.log'),
  ]
  const before = await state()
  await assert.rejects(worktrees.merge('clash'), /These files conflict: a\.txt$/)
  await assert.rejects(worktrees.merge('dirty'), /b\.txt/)
  await assert.rejects(worktrees.merge('ignored'), /x\.log/)
  assert.deepEqual(await state(), before)
})

test('removing is refused with the list of what would be lost, and ignored files take a confirmation', async (t) => {
  const { worktrees, worked } = await repository(t)
  await worked('work', { 'a.txt': 'done\n' })
  const folder = worktrees.workspaceIn('work')
  await put(folder, { 'draft.txt': '', 'debug.log': '', 'clone/file': '' })
  await git(join(folder, 'clone'), 'init', '--quiet')
  await assert.rejects(
    worktrees.remove('work', true),
    /uncommitted changes \(draft\.txt, clone\/\) and unmerged commits \(\w+ Work of work\)/,
  )

  await worktrees.commit('work', 'More')
  await worktrees.merge('work')
  await assert.rejects(worktrees.remove('work', true), /uncommitted changes \(clone\/\)/)
  await rm(join(folder, 'clone'), { recursive: true })
  await assert.rejects(worktrees.remove('work', false), { code: 'has-ignored', message: /debug\.log/ })
  await worktrees.remove('work', true)
  assert.ok(!existsSync(folder))
})

test('no hook, filter, driver or other configured program runs, and a rewritten .git file is not followed', async (t) => {
  const { root, worktrees, worked, read } = await repository(t, {
    'a.txt': '1\n2\n3\n4\n5\n',
    '.gitattributes': '*.bin filter=x=y\n* diff=d\nb.txt merge=m\n',
    'big.bin': '',
  })
  const [trap, sprung] = [join(root, '.git/trap'), join(root, '.git/sprung')]
  await put(root, { 'a.txt': '1\n2\n3\n4\nfive\n', 'b.txt': 'mine\n' })
  await git(root, 'stash', '--quiet')
  await worked('early', { 'b.txt': 'theirs\n' })
  await worked('late', { 'a.txt': 'one\n2\n3\n4\n5\n' })
  await git(root, 'stash', 'pop', '--quiet')
  await commitAll(root)

  const hooks = ['post-checkout', 'pre-commit', 'post-merge', 'reference-transaction', 'post-index-change'].map(
    (name) => join(root, '.git/hooks', name),
  )
  await mkdir(join(root, '.git/hooks'), { recursive: true })
  for (const file of [trap, ...hooks])
    await writeFile(file, `#!/bin/sh\necho "$0" >> '${sprung}'\n`).then(() => chmod(file, 0o755))
  const programs = {
    core: ['fsmonitor', 'pager', 'editor'],
    gpg: ['program'],
    diff: ['external'],
    'diff "d"': ['textconv', 'command'],
    'filter "x=y"': ['clean', 'smudge'],
    'merge "m"': ['driver'],
  }
  const config = Object.entries(programs).map(
    ([section, keys]) => `[${section}]\n${keys.map((key) => `${key} = ${trap}\n`).join('')}`,
  )
  await appendFile(join(root, '.git/config'), `${config.join('')}[commit]\ngpgsign = true\n`)

  await worked('trapped', { 'c.txt': '', '.git': 'gitdir: /nowhere' })
  await worktrees.list()
  await assert.rejects(worktrees.merge('early'), /conflict: b\.txt/)
  for (const name of ['late', 'trapped']) await worktrees.merge(name)
  await assert.rejects(worked('large', { 'big.bin': 'data' }), /need a git filter.*big\.bin/)
  await worktrees.remove('trapped', false)
  assert.deepEqual([await read('a.txt'), await read('c.txt')], ['one\n2\n3\n4\nfive\n', ''])
  assert.equal(await readFile(sprung, 'utf8').catch(() => ''), '')
})

test('what a crash has left, a branch alone, a folder alone or half a checkout, is listed and can be cleared', async (t) => {
  const { root, worktrees, worked } = await repository(t)
  await worked('branch', { 'a.txt': 'kept\n' })
  await rm(worktrees.workspaceIn('branch'), { recursive: true })
  await put(root, { '.dsh/worktrees/folder/half.txt': '' })
  await git(root, 'worktree', 'add', '--no-checkout', '-b', 'sidekick/half', '.dsh/worktrees/half')
  const listed = (await worktrees.list()).map(({ name, isWhole, unmerged, ignored }) => [
    name,
    isWhole,
    unmerged.length,
    ignored,
  ])
  assert.deepEqual(listed, [
    ['branch', false, 1, []],
    ['folder', false, 0, ['half.txt']],
    ['half', false, 0, ['.git']],
  ])
  await worktrees.merge('branch')
  for (const name of ['branch', 'folder', 'half']) await worktrees.remove(name, true)
  assert.deepEqual(await worktrees.list(), [])
})

test('a workspace inside a repository gets the same folder of the worktree', async (t) => {
  const { root } = await repository(t, { 'app/index.js': '' })
  await (await Worktrees.of(join(root, 'app'))).create('fix')
  const inside = join(root, '.dsh/worktrees/fix/app')
  assert.ok(existsSync(join(inside, 'index.js')))
  assert.equal((await Worktrees.of(inside)).workspaceIn('fix'), inside)
})

test('no repository, no commit, a bad name and a linked folder are each refused with the reason', async (t) => {
  const [root, elsewhere] = [await tempFolder(t), await tempFolder(t)]
  await assert.rejects(Worktrees.of(root), /is not in a git repository/)
  await git(root, 'init', '--quiet')
  const worktrees = await Worktrees.of(root)
  await assert.rejects(worktrees.create('a'), /has no commit yet/)
  for (const name of ['../a', '--force', 'a; rm b', ''])
    await assert.rejects(async () => worktrees.create(name), /A name has up to/)
  await symlink(elsewhere, join(root, '.dsh'))
  await assert.rejects(async () => worktrees.create('a'), /behind a symbolic link/)
})

test('work that is merged into a detached HEAD keeps its branch, and nothing is merged into a rebase', async (t) => {
  const { root, worktrees, worked } = await repository(t)
  await git(root, 'checkout', '--quiet', '--detach')
  await worked('empty', {})
  await worktrees.remove('empty', false)
  await worked('one', { 'c.txt': 'c' })
  await worked('two', { 'd.txt': 'd' })
  await worktrees.merge('one')
  await assert.rejects(worktrees.remove('one', false), /HEAD is detached/)
  await git(root, 'switch', '--quiet', '--create', 'kept')
  await worktrees.remove('one', false)
  await assert.rejects(git(root, 'rebase', '--exec', 'false', 'HEAD~1'))
  await assert.rejects(worktrees.merge('two'), /a rebase is under way/)
})

test('work reaches another worktree also after its own was merged and removed', async (t) => {
  const { worktrees, worked } = await repository(t)
  await worked('first', { 'c.txt': 'c' })
  await worktrees.create('second')
  await worktrees.merge('first')
  await worktrees.remove('first', false)
  assert.deepEqual(await worktrees.merge('first', 'second'), ['c.txt'])
})
