import type { Analyse, Dialect } from './analysis.ts'

const loaded: Partial<Record<Dialect, Promise<Analyse>>> = {}

/** The parsers are loaded on first use, and together, because each dialect can start the other. */
export function loadAnalyser(dialect: Dialect): Promise<Analyse> {
  return (loaded[dialect] ??= import('./analyse.ts').then(({ analyse }) => analyse.bind(undefined, dialect)))
}
