import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { join, posix, win32 } from 'node:path'
import { test } from 'node:test'
import { isInside } from '../../../../kit/access/containment.ts'
import { ReadScope } from '../../../../kit/access/read-scope.ts'
import { hasSecretName } from '../../../../kit/access/secret-files.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

test('containment goes by whole path segments, on POSIX and on Windows', () => {
  for (const path of ['/work', '/work/a', '/work/..hidden']) assert.ok(isInside('/work', path, posix), path)
  for (const path of ['/', '/workshop', '/work/../etc']) assert.ok(!isInside('/work', path, posix), path)
  for (const path of ['C:\\Work\\a', 'c:\\work\\a\\b']) assert.ok(isInside('C:\\Work', path, win32), path)
  for (const path of ['D:\\Work\\a', 'C:\\Workshop', '\\\\server\\Work'])
    assert.ok(!isInside('C:\\Work', path, win32), path)
})

test('secret files are known by name in any letter case, and their look-alikes are not', () => {
  const secret = [
    '.env',
    '.ENV',
    '.env.local',
    '.env~',
    '.env~HEAD',
    'id_rsa.sample.json',
    '.envrc',
    'prod.env',
    '.env/token',
    'id_ed25519',
    'id_rsa.bak',
    '.ssh/config',
    'tls.pem',
    '.npmrc',
    '.npmrc.bak',
    'secrets.prod.yaml',
    'app.env.local',
    '.dev.vars.production',
    '.git/config',
    '.credentials.yaml',
    '.aws/credentials',
  ]
  const plain = [
    '.env.example',
    '.env.local.sample',
    'env.ts',
    'vite.env.d.ts',
    'secrets.example.yaml',
    'environment.md',
    'id_rsa.pub',
    'keyboard.ts',
    'credentials.ts',
    '.gitignore',
    'src/config',
  ]
  assert.deepEqual(
    secret.filter((name) => !hasSecretName(`/work/${name}`)),
    [],
  )
  assert.deepEqual(
    plain.filter((name) => hasSecretName(`/work/${name}`)),
    [],
  )
  assert.ok(hasSecretName('C:\\work\\.env'))
  assert.ok(hasSecretName('/work/.ssh/.env.example'))
})

test('a private key is refused under any name, and code that only mentions one is not', async (t) => {
  const root = await tempFolder(t)
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })
  await writeFile(join(root, 'account.json'), JSON.stringify({ private_key: key }))
  await writeFile(join(root, 'parse.ts'), "const HEADER = '-----BEGIN PRIVATE KEY-----'")
  const scope = new ReadScope(root, '/nowhere')
  await assert.rejects(scope.resolve('account.json'), { code: 'secret-file' })
  assert.equal(await scope.resolve('parse.ts'), join(root, 'parse.ts'))
})

test('a workspace that is reached through a link is read by either name', async (t) => {
  const folder = await tempFolder(t)
  await mkdir(join(folder, 'real'))
  await symlink(join(folder, 'real'), join(folder, 'link'))
  const scope = new ReadScope(join(folder, 'link'), '/nowhere')
  for (const path of ['a.txt', join(folder, 'link/a.txt')])
    assert.equal(await scope.resolve(path), join(folder, 'real/a.txt'))
})

test("the host's home is closed inside a workspace, and a workspace inside the home is open", async (t) => {
  const user = await tempFolder(t)
  const home = join(user, '.dsh')
  await assert.rejects(new ReadScope(user, home).resolve('.dsh/sessions/log'), { code: 'secret-file' })
  await assert.rejects(new ReadScope(home, home).resolve('settings.yaml'), { code: 'secret-file' })
  const state = new ReadScope(join(home, 'sidekick'), home)
  await assert.rejects(state.resolve('hosts/1.json'), { code: 'secret-file' })
  assert.ok(await new ReadScope(join(home, 'notes'), home).mayRead('today.md'))
})
