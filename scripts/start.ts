// Runs the pinned host, or DSH_BIN, with the packed suite, on a DSH_HOME of its own.
// Usage: npm start [-- --port N --data DIR]
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdir, readFile, rename, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { Host, packSuite } from '../test/support/host.ts'
import { LOCAL_FOLDER } from '../test/support/toolchain.ts'
import { OfflineDemo } from './demo/offline-demo.ts'
import { writeSampleProject } from './demo/sample-project.ts'

const { port, data } = parseArgs({
  options: {
    // Any free port, so that this never clashes with a DSH of one's own.
    port: { type: 'string', default: '0' },
    data: { type: 'string', default: LOCAL_FOLDER },
  },
}).values
// Another host would migrate the pinned host's files to formats that it cannot read.
const home = resolve(data, process.env.DSH_BIN ? 'other-dsh-home' : 'dsh-home')
const workspace = resolve(data, 'sample-project')

console.log('[1/3] Getting the host ready…')
const host = await Host.on({ home, cwd: workspace, env: OfflineDemo.env })

console.log('[2/3] Installing dsh-sidekick into it…')
await installSuite()

console.log('[3/3] Booting…')
const demo = await OfflineDemo.start(host)
await host.boot({ port, patch: demo.patchFile })
host.process?.stdout?.pipe(process.stdout)
host.process?.stderr?.pipe(process.stderr)
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void host.stop())

try {
  if (await writeSampleProject(workspace)) await host.api('workspace.create', { path: workspace })
  await demo.standInUntilKey()
  console.log(`\n  Open ${host.launchUrl}\n\nIts data is in ${home}. Press Ctrl+C to stop.`)
  if (host.process) await once(host.process, 'exit')
} finally {
  await host.stop()
  await demo.close()
}

/** The tarball is named by its content, since pnpm takes an unchanged name for an unchanged package. */
async function installSuite(): Promise<void> {
  const folder = resolve(data, 'packed')
  const packed = await packSuite(folder)
  const name = `${createHash('sha256')
    .update(await readFile(packed))
    .digest('hex')
    .slice(0, 16)}.tgz`
  await rename(packed, join(folder, name))
  await host.plugin('add', join(folder, name))
  for (const file of await readdir(folder)) if (file !== name) await rm(join(folder, file))
}
