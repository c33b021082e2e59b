// Brings a plugin or a skill from where the user points into a folder of ours, without running any of it.
import { randomUUID } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { mkdir, rename, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { CodedError, messageOf } from '../../../../../kit/base/errors.ts'
import { SKILL_FILE } from '../../skills/skill-file.ts'
import { SKILL_FILE_SPELLINGS } from '../../skills/skill-folders.ts'
import { download } from './download.ts'
import { folderEntries, requireContainedLinks } from './folder.ts'
import { fetchGit } from './git.ts'
import { LIMITS, type Bounds } from './limits.ts'
import { locate, type Found } from './locate.ts'
import { planOf, type Plan } from './plan.ts'
import { unpackTar } from './tar.ts'
import { writeTree } from './tree-writer.ts'
import { zipEntries } from './zip.ts'

/** `into` is a fresh folder, which the caller removes afterwards. The root lies below it and can be renamed away. */
export async function stage(source: string, into: string, signal: AbortSignal, limits = LIMITS): Promise<Found> {
  const deadline = AbortSignal.timeout(limits.seconds * 1000)
  try {
    return await stagePlan(planOf(source), into, { limits, signal: AbortSignal.any([signal, deadline]) })
  } catch (error) {
    signal.throwIfAborted()
    if (deadline.aborted) throw new CodedError('timeout', `The source took longer than ${limits.seconds} seconds`)
    if (error instanceof CodedError) throw error
    throw new CodedError('invalid', `The source cannot be read: ${messageOf(error)}`, { cause: error })
  }
}

async function stagePlan(plan: Plan, into: string, bounds: Bounds): Promise<Found> {
  const fetched = join(into, 'fetched')
  const top = await fetchSource(plan, into, fetched, bounds)
  const found = await locate(top, plan.type === 'git' ? plan.skill : undefined, bounds.signal)
  // Under a name that nobody knows, a link cannot pass the check by leaving the folder and coming back.
  const unnamed = join(into, randomUUID())
  if (plan.type === 'folder') await writeTree(folderEntries(found.root), unnamed, bounds)
  else await rename(found.root, unnamed)
  if (found.kind === 'skill') await respellSkillFile(unnamed)
  await requireContainedLinks(unnamed)
  const name = found.root === fetched ? plan.name.replace(/[\\/:*?"<>|]|^\.*$/g, '-') : basename(found.root)
  const root = join(into, 'staged', name)
  await mkdir(join(into, 'staged'))
  await rename(unnamed, root)
  return { root, kind: found.kind }
}

/** Returns the folder to search. */
async function fetchSource(plan: Plan, scratch: string, fetched: string, bounds: Bounds): Promise<string> {
  switch (plan.type) {
    case 'folder':
      if ((await stat(plan.path)).isDirectory()) return plan.path
      throw new CodedError('invalid', `${plan.path} is not a folder or a .zip, .tar or .tgz archive`)
    case 'git':
      return fetchGit(plan, join(scratch, 'git'), fetched, bounds)
    case 'skill-file':
      await mkdir(fetched)
      await download(plan.url, join(fetched, SKILL_FILE), bounds)
      return fetched
    case 'archive': {
      const file = plan.from instanceof URL ? join(scratch, 'download') : plan.from
      if (plan.from instanceof URL) await download(plan.from, file, bounds)
      if (!(await stat(file)).isFile()) throw new CodedError('invalid', `${file} is not a file`)
      if (plan.format === 'zip') await writeTree(zipEntries(file), fetched, bounds)
      else await unpackTar(createReadStream(file), fetched, bounds)
      return fetched
    }
  }
}

async function respellSkillFile(root: string): Promise<void> {
  const written = SKILL_FILE_SPELLINGS.find((name) => existsSync(join(root, name)))
  if (written) await rename(join(root, written), join(root, SKILL_FILE))
}
