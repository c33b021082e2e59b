import type { Danger, DangerKind } from './analysis.ts'
import type { Origin } from './word.ts'

export function danger(kind: DangerKind, isCatastrophic = false): Danger {
  return { kind, isCatastrophic }
}

export function dangerIf(condition: boolean, kind: DangerKind): Danger | undefined {
  return condition ? danger(kind) : undefined
}

/** The danger of running text that came from there. */
export function dangerOfRunning(origin: Origin | undefined): Danger | undefined {
  return origin && danger(origin === 'download' ? 'download-to-shell' : 'unreadable')
}

export function worst(dangers: (Danger | undefined)[]): Danger | undefined {
  return dangers.find((each) => each?.isCatastrophic) ?? dangers.find(Boolean)
}
