import assert from 'node:assert/strict'
import { mkdir, realpath, symlink } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { anonymiser } from '../../../suite/host/anonymiser.ts'
import { tempFolder } from '../../support/temp-folder.ts'

test('a path in a setting appears as the name of the setting, and a fixed word stays', () => {
  const settings = { certificateFile: '/etc/live/ann.example/cert.pem', keyFile: '~/ann/key.pem', network: 'https' }
  const anonymous = anonymiser({ '~': homedir() }, [{ name: 'bridge', settings }])
  assert.equal(
    anonymous(`https: ${join(homedir(), 'ann/key.pem')} is not the key of ${settings.certificateFile}`),
    'https: <bridge.keyFile> is not the key of <bridge.certificateFile>',
  )
})

test('a folder is also known by its real path and as a URL, and the innermost one counts', async (t) => {
  const folder = await realpath(await tempFolder(t))
  const [real, link] = [join(folder, "Ann's disk"), join(folder, 'link')]
  await mkdir(real)
  await symlink(real, link, 'junction')
  const anonymous = anonymiser({ '~': folder, $DSH_HOME: link }, [])
  assert.equal(anonymous(`'${real}/a' from ${pathToFileURL(real)}/b`), "'$DSH_HOME/a' from file://$DSH_HOME/b")
})

test('a home folder that is the root, is empty or begins another name changes nothing else', () => {
  const text = "Cannot find module '/annex/a.js' of @scope/ann"
  for (const home of ['/', '', '/ann']) assert.equal(anonymiser({ '~': home }, [])(text), text)
})
