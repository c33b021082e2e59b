import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isInside } from '../../../../kit/access/containment.ts'
import { outsideWorktrees, PROJECT_FOLDER, type Paths } from '../config/paths.ts'
import type { Case } from './verdict.ts'

const ASSISTANT_FILE = /^(soul|user|memory)\.md$/

/** The first of the written paths that grants rights or is read by later conversations. */
export function guardedAmong(
  written: string[],
  { realState, realAssistant }: Pick<Paths, 'realState' | 'realAssistant'>,
  project: string | undefined,
  isRemote: () => boolean,
): Case['guarded'] {
  // In any letter case, as the disks of Windows and macOS take it.
  const under = (folder: string, path: string): boolean => isInside(folder.toLowerCase(), path.toLowerCase())
  const state = written.find((path) => under(realState, path) && !under(realAssistant, path))
  if (state) return { kind: 'state', path: state }

  const folder = project && join(project, PROJECT_FOLDER).toLowerCase()
  const isRules = (path: string): boolean =>
    folder !== undefined &&
    ((path === folder && existsSync(join(project ?? '', PROJECT_FOLDER))) || path.startsWith(join(folder, 'sidekick.')))
  // A worktree's copy becomes the project's with a merge.
  const rules = written.find((path) => isRules(outsideWorktrees(path).toLowerCase()))
  if (rules) return { kind: 'rules', path: rules }

  const nameIn = (path: string): string => path.slice(realAssistant.length + 1).toLowerCase()
  const memory = written.find((path) => under(realAssistant, path) && ASSISTANT_FILE.test(nameIn(path)))
  return memory && isRemote() ? { kind: 'memory', path: memory } : undefined
}
