// What a tool call would touch.
import { homedir } from 'node:os'
import { isAbsolute, resolve, sep } from 'node:path'
import { realPathOf } from '../../../../kit/access/containment.ts'
import type { Effect } from '../../../../kit/dsh/node/tool-effects.ts'
import { usesOnlyTools } from './program.ts'
import type { Aspect } from './rule.ts'
import type { ShellCommand } from './shell/analysis.ts'
import { loadAnalyser } from './shell/index.ts'
import { matchesOnDisk } from './wildcards.ts'

/** One file, by its absolute path as named and then by where that leads. */
export type Target = string[]

export interface Footprint {
  tool: string
  /** The family of tools that it belongs to. */
  aspect?: Aspect
  /** The command line or the path. */
  subject: string
  /** Where the command runs. */
  folder?: string
  commands: ShellCommand[]
  reads: Target[]
  writes: Target[]
  /** The writes that no command accounts for: an edit tool's, and redirections. */
  directWrites: Target[]
  /** Why it is not known to be read-only, in words for the model. */
  mutation?: string
  /** It stays inside the conversation. */
  isTalk: boolean
}

export async function footprintOf(tool: string, effect: Effect, workspace: string): Promise<Footprint> {
  const blank: Footprint = { tool, subject: '', commands: [], reads: [], writes: [], directWrites: [], isTalk: false }
  const targets = (paths: string[], from = workspace): Target[] => paths.map((path) => targetOf(path, from))
  const named = (paths: string[]): string => paths.map((path) => resolve(workspace, path)).join('\n')
  switch (effect.kind) {
    case 'shell': {
      const folder = resolve(workspace, effect.folder ?? '.')
      const analyse = await loadAnalyser(effect.dialect)
      const { commands, ...paths } = analyse(effect.line, { cwd: folder, home: homedir() })
      const [reads, writes, directWrites] = [
        targets([...paths.reads, ...paths.reads.flatMap(matchesOnDisk)]),
        targets([...paths.writes, ...paths.writes.flatMap(matchesOnDisk)]),
        targets(paths.redirectsTo, folder),
      ]
      const acting = commands.find(({ isReadOnly }) => !isReadOnly)
      const redirection = paths.redirectsTo[0] && `it writes to ${paths.redirectsTo[0]}`
      const mutation = acting ? `\`${acting.text.slice(0, 200)}\` is not known to be read-only` : redirection
      return {
        ...blank,
        aspect: 'command',
        subject: effect.line.trim(),
        folder,
        commands,
        reads,
        writes,
        directWrites,
        mutation,
      }
    }
    case 'read':
      return { ...blank, aspect: 'read', subject: named(effect.paths), reads: targets(effect.paths) }
    case 'edit': {
      const writes = targets(effect.paths)
      const subject = named(effect.paths)
      return { ...blank, aspect: 'edit', subject, writes, directWrites: writes, mutation: 'it changes a file' }
    }
    case 'program':
      if (usesOnlyTools(effect.code)) return { ...blank, isTalk: true }
      return { ...blank, subject: effect.code, mutation: 'the program uses more than the tools it is given' }
    case 'unknown':
      return { ...blank, mutation: `${tool} is not known to be read-only` }
    default:
      return { ...blank, isTalk: effect.kind === 'talk' }
  }
}

function targetOf(path: string, from: string): Target {
  const named = resolve(from, path)
  // After a symbolic link, ".." leads somewhere else on disk than it does on paper.
  const forms = path.includes('..') ? [named, isAbsolute(path) ? path : `${from}${sep}${path}`] : [named]
  try {
    return [...new Set([named, ...forms.map(realPathOf)])]
  } catch {
    // A path that the system cannot follow is one that the tool cannot follow either.
    return [named]
  }
}
