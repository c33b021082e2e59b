import { cp } from 'node:fs/promises'
import { build } from 'esbuild'
import { browser, preact, type Bundled } from './shared.ts'

const SOURCE = 'plugins/floating-assistant/window'
const TARGET = 'dist/window'
const TRAY_PROGRAMS = 'node_modules/systray2/traybin'

/** The resident window, as an unpacked extension. It can only run scripts from its own folder, so it copies dist/assets. */
export async function buildWindow(): Promise<Bundled> {
  const { metafile } = await build({
    ...browser,
    ...preact,
    entryPoints: { window: `${SOURCE}/index.ts` },
    outdir: TARGET,
    format: 'esm',
    inject: [`${SOURCE}/globals.ts`],
  })
  await cp(`${SOURCE}/static`, TARGET, { recursive: true })
  await cp('dist/assets', `${TARGET}/assets`, { recursive: true })
  await cp(TRAY_PROGRAMS, 'dist/tray', { recursive: true })
  // For its licence notice.
  return [metafile, { inputs: { [TRAY_PROGRAMS]: { bytes: 0, imports: [] } }, outputs: {} }]
}
