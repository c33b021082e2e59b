import { readFile, writeFile } from 'node:fs/promises'
import { build } from 'esbuild'
import { browser, type Bundled } from './shared.ts'

/** The web halves, as the one script that the host's page loads. */
export async function buildClient(): Promise<Bundled> {
  const { name: packageName } = JSON.parse(await readFile('package.json', 'utf8')) as { name: string }
  const { outputFiles, metafile } = await build({
    ...browser,
    entryPoints: { client: 'suite/web/index.ts' },
    outdir: 'dist',
    write: false,
    format: 'cjs',
    mainFields: ['browser', 'module', 'main'],
    external: ['react', 'react/jsx-runtime', 'react-dom'],
  })
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? ''

  // The host's page loads a plugin as a CommonJS factory, whose id must be the package's name.
  await writeFile(
    'dist/client.js',
    `window.__ModuleLoader__.load({ id: ${JSON.stringify(packageName)}, factory(require) {
const module = { exports: {} }, BUNDLED_STYLES = ${JSON.stringify(output('.css'))};
${output('.js')}
return module.exports } })\n`,
  )
  return [metafile]
}

/** The heavy parts of Markdown, which every surface fetches when it first needs them. */
export async function buildOnDemandAssets(): Promise<Bundled> {
  const { metafile } = await build({
    ...browser,
    entryPoints: ['kit/ui/on-demand/highlight.ts', 'kit/ui/on-demand/math.ts'],
    outdir: 'dist/assets',
    format: 'esm',
    loader: { '.css': 'text', '.woff2': 'file' },
  })
  return [metafile]
}
