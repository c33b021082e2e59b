// What `dsh-sidekick doctor` prints and the settings page shows. It is for bug reports, and so always in English.
import type { PluginStatus } from './status.ts'

export interface Diagnosis {
  versions: Record<string, string>
  seams: Record<string, string>
  plugins: Record<string, PluginStatus>
  /** Each part that does not work although its plugin runs, and why. */
  faults: Record<string, string>
}

export function isHealthy({ plugins, faults }: Diagnosis): boolean {
  const works = ({ state }: PluginStatus): boolean => state === 'running' || state === 'off'
  return Object.values(plugins).every(works) && Object.keys(faults).length === 0
}

export function inWords({ versions, seams, plugins, faults }: Diagnosis): string {
  const statuses = Object.fromEntries(Object.entries(plugins).map(([name, status]) => [name, statusInWords(status)]))
  return Object.entries({ Versions: versions, Plugins: statuses, Faults: faults, Detected: seams })
    .map(([title, rows]) => [title, ...linesOf(rows)].join('\n'))
    .join('\n\n')
}

function linesOf(rows: Record<string, string>): string[] {
  const lines = Object.entries(rows).map(([name, value]) => `  ${name}: ${value}`)
  return lines.length > 0 ? lines : ['  none']
}

function statusInWords(status: PluginStatus): string {
  if (status.state === 'unavailable') return `cannot run without ${status.missing.join(', ')}`
  if (status.state === 'failed') return `failed: ${status.reason}`
  return status.state === 'off' ? 'switched off' : status.state
}
