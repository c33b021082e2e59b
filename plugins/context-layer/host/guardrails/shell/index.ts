import type { Analyse, Dialect } from './analysis.ts'

const LOADERS: Record<Dialect, () => Promise<Analyse>> = {
  bash: async () => (await import('./bash/index.ts')).analyseBash,
  powershell: async () => (await import('./bash/index.ts')).analyseBash,
}
const loaded: Partial<Record<Dialect, Promise<Analyse>>> = {}

/** A dialect's parser is loaded once, on first use. */
export function loadAnalyser(dialect: Dialect): Promise<Analyse> {
  return (loaded[dialect] ??= LOADERS[dialect]())
}
