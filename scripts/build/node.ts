import { build, type BuildOptions } from 'esbuild'
import manifest from '../../package.json' with { type: 'json' }
import { shared, type Bundled } from './shared.ts'

// Bundled CommonJS libraries expect `require` and `__filename`.
const REQUIRE = "const require = process.getBuiltinModule('module').createRequire(import.meta.url)"

const node = {
  ...shared,
  platform: 'node',
  target: 'node22',
  format: 'esm',
  // jsonc-parser's default entry is UMD, which cannot be bundled.
  mainFields: ['module', 'main'],
  define: { __filename: 'import.meta.filename', SUITE_VERSION: JSON.stringify(manifest.version) },
} satisfies BuildOptions

/** The rows that the host loads, and the command line. */
export async function buildNodeHalves(): Promise<Bundled> {
  const rows = await build({
    ...node,
    entryPoints: {
      sidekick: 'suite/host/index.ts',
      'quote-ask': 'plugins/quote-ask/host/index.ts',
      'openai-bridge': 'plugins/openai-bridge/host/index.ts',
      'floating-assistant': 'plugins/floating-assistant/host/index.ts',
      'context-layer': 'plugins/context-layer/host/index.ts',
    },
    outdir: 'dist/host',
    splitting: true,
    banner: { js: REQUIRE },
  })
  const cli = await build({
    ...node,
    entryPoints: { cli: 'suite/cli/index.ts' },
    outdir: 'dist',
    banner: { js: `#!/usr/bin/env node\n${REQUIRE}` },
  })
  return [rows.metafile, cli.metafile]
}
