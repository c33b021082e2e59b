// Builds dist/. Libraries are bundled, so the package installs with no dependencies and boots from a few files.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { build, type BuildOptions } from 'esbuild'
import { licenceNotices } from './licence-notices.ts'

const { name: packageName } = JSON.parse(await readFile('package.json', 'utf8')) as { name: string }
const shared = { bundle: true, metafile: true, logLevel: 'warning', legalComments: 'none', charset: 'utf8' } as const
const browser: BuildOptions = { ...shared, minify: true, target: ['chrome120', 'firefox121', 'safari17.4'] }

await rm('dist', { recursive: true, force: true })
await mkdir('dist')

const host = await build({
  ...shared,
  entryPoints: { sidekick: 'suite/host/index.ts', 'quote-ask': 'plugins/quote-ask/host/index.ts' },
  outdir: 'dist/host',
  platform: 'node',
  target: 'node22',
  format: 'esm',
  splitting: true,
  // jsonc-parser's default entry is UMD, which cannot be bundled.
  mainFields: ['module', 'main'],
  // Bundled CommonJS libraries expect these two.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url)" },
  define: { __filename: 'import.meta.filename' },
})

const assets = await build({
  ...browser,
  entryPoints: ['kit/ui/on-demand/highlight.ts', 'kit/ui/on-demand/math.ts'],
  outdir: 'dist/assets',
  format: 'esm',
  loader: { '.css': 'text', '.woff2': 'file' },
})

const client = await build({
  ...browser,
  entryPoints: { client: 'suite/web/index.ts' },
  outdir: 'dist',
  write: false,
  format: 'cjs',
  mainFields: ['browser', 'module', 'main'],
  external: ['react', 'react/jsx-runtime'],
})
const output = (extension: string): string =>
  client.outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? ''

// The host's page loads a plugin as a CommonJS factory, whose id must be the package's name.
await writeFile(
  'dist/client.js',
  `window.__ModuleLoader__.load({ id: ${JSON.stringify(packageName)}, factory(require) {
const module = { exports: {} }, BUNDLED_STYLES = ${JSON.stringify(output('.css'))};
${output('.js')}
return module.exports } })\n`,
)

const inputs = [host, assets, client].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}))
await writeFile('dist/THIRD-PARTY-LICENCES.txt', await licenceNotices(inputs))
