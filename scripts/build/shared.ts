import type { BuildOptions, Metafile } from 'esbuild'

export const shared = {
  bundle: true,
  metafile: true,
  logLevel: 'warning',
  legalComments: 'none',
  charset: 'utf8',
} as const

export const browser = {
  ...shared,
  minify: true,
  target: ['chrome120', 'firefox121', 'safari17.4'],
} satisfies BuildOptions

/** Pages of our own run the shared components on Preact. */
export const preact = { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } } satisfies BuildOptions

/** What went into a bundle, for the licence notices. */
export type Bundled = Metafile[]
