// The skills folder (§6, §7.1).
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { CodedError, hasCode } from '../../../../../kit/base/errors.ts'
import { conformingSkill, MAX_SKILL_BYTES, SKILL_FILE, type Skill } from '../../skills/skill-file.ts'
import { readPackageFile } from './documents.ts'
import type { PackagePaths } from './paths.ts'
import type { Problems } from './problems.ts'

export const SKILLS_FOLDER = 'skills'

export async function readSkills(paths: PackagePaths, problems: Problems): Promise<Skill[]> {
  const names = await readdir(paths.inRoot(SKILLS_FOLDER)).catch((error: unknown) => {
    if (hasCode(error, 'ENOENT')) return []
    throw hasCode(error, 'ENOTDIR') ? new CodedError('invalid', 'It must be a folder') : error
  })
  const skills: Skill[] = []
  for (const name of names.sort()) {
    const folder = `${SKILLS_FOLDER}/${name}`
    const skill = await problems.isolate(`${folder}/${SKILL_FILE}`, () => readSkill(paths, folder))
    if (skill) skills.push(skill)
  }
  return skills
}

async function readSkill(paths: PackagePaths, folder: string): Promise<Skill | undefined> {
  // The listing shows the exact spelling, also on a disk that ignores case.
  const names = await readdir(paths.inRoot(folder)).catch((error: unknown): string[] => {
    if (hasCode(error, 'ENOTDIR')) return []
    throw error
  })
  if (!names.includes(SKILL_FILE)) {
    const misspelt = names.find((name) => name.toLowerCase() === SKILL_FILE.toLowerCase())
    if (misspelt) throw new CodedError('invalid', `${misspelt} must be named exactly ${SKILL_FILE}`)
    return undefined
  }
  const text = await readPackageFile(paths, `${folder}/${SKILL_FILE}`, MAX_SKILL_BYTES)
  return conformingSkill(text ?? '', join(paths.variables.PLUGIN_ROOT, folder, SKILL_FILE))
}
