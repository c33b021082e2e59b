// Builds dist/. Libraries are bundled, so the package installs with no dependencies and boots from a few files.
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { buildClient, buildOnDemandAssets } from './client.ts'
import { licenceNotices } from './licence-notices.ts'
import { buildNodeHalves } from './node.ts'
import { buildPanel } from './panel.ts'
import { precompress } from './precompress.ts'
import { buildWindow } from './window.ts'

await rm('dist', { recursive: true, force: true })
await mkdir('dist')

const bundled = await Promise.all([buildNodeHalves(), buildClient(), buildOnDemandAssets(), buildPanel()])
bundled.push(await buildWindow())
await Promise.all(['dist/panel', 'dist/assets'].map(precompress))

const inputs = bundled.flat().flatMap((metafile) => Object.keys(metafile.inputs))
await writeFile('dist/THIRD-PARTY-LICENCES.txt', await licenceNotices(inputs))
