import { cp, readFile, rm, writeFile } from 'node:fs/promises'
import { posix } from 'node:path'
import { build } from 'esbuild'
import { minify } from 'terser'
import { browser, preact, type Bundled } from './shared.ts'

const ENTRY = 'suite/panel/index.ts'
const SOURCE = 'plugins/openai-bridge/panel'
const TARGET = 'dist/panel'

/** The phone panel. Its page holds the styles and names every script that it starts with, to save round trips. */
export async function buildPanel(): Promise<Bundled> {
  const { metafile } = await build({
    ...browser,
    ...preact,
    entryPoints: { panel: ENTRY },
    outdir: `${TARGET}/code`,
    entryNames: '[name]-[hash]',
    chunkNames: 'part-[hash]',
    format: 'esm',
    splitting: true,
  })
  const outputs = Object.entries(metafile.outputs)
  const [script, output] = outputs.find(([, { entryPoint }]) => entryPoint === ENTRY) ?? []
  if (!script || !output?.cssBundle) throw new Error('The panel was built without its script or its styles')
  const imported = output.imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path)
  const scripts = [script, ...imported].map((path) => posix.relative(TARGET, path))
  const tags = [
    ...scripts.map((path, index) =>
      index === 0 ? `<script type="module" src="${path}"></script>` : `<link rel="modulepreload" href="${path}" />`,
    ),
    `<style>${await readFile(output.cssBundle, 'utf8')}</style>`,
  ]
  await Promise.all(outputs.map(([path]) => (path.endsWith('.css') ? rm(path) : minifyAgain(path))))

  await cp(`${SOURCE}/static`, TARGET, { recursive: true })
  const page = await readFile(`${TARGET}/index.html`, 'utf8')
  await writeFile(
    `${TARGET}/index.html`,
    page.replace('<!-- bundle -->', () => tags.join('')),
  )
  await build({
    ...browser,
    entryPoints: { 'service-worker': `${SOURCE}/worker/index.ts` },
    outdir: TARGET,
    define: { STARTUP_FILES: JSON.stringify(scripts) },
  })
  return [metafile]
}

/** Takes another 3 KB off what a phone has to download. */
async function minifyAgain(file: string): Promise<void> {
  const { code = '' } = await minify(await readFile(file, 'utf8'), { module: true, compress: { passes: 2 } })
  await writeFile(file, code)
}
