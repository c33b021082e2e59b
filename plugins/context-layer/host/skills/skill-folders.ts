import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { CodedError, hasCode, messageOf } from '../../../../kit/base/errors.ts'
import { CachedFiles } from '../../../../kit/store/cached-files.ts'
import { MAX_SKILL_BYTES, parseHandWritten, SKILL_FILE, skillOf, type Problem, type Skill } from './skill-file.ts'

export type { Problem, Skill }

export const SKILL_FILE_SPELLINGS = [SKILL_FILE, 'skill.md', 'Skill.md', 'SKILL.MD']

/** Hand-written skills, such as those in ~/.claude/skills. Links are followed. */
export class SkillFolders {
  readonly #files = new CachedFiles(MAX_SKILL_BYTES, (text) =>
    text === undefined ? undefined : parseHandWritten(text),
  )

  /** Throws with the cause. */
  async read(folder: string): Promise<Skill> {
    const skill = await this.#find(folder)
    if (!skill) throw new CodedError('not-found', `${folder} has no ${SKILL_FILE}`)
    return skill
  }

  /** Never rejects. What holds no SKILL.md is passed over. */
  async list(parent: string): Promise<{ skills: Skill[]; problems: Problem[] }> {
    const skills = new Map<string, Skill>()
    const problems: Problem[] = []
    const names = await readdir(parent).catch((error: unknown) => {
      if (!hasCode(error, 'ENOENT', 'ENOTDIR')) problems.push({ where: parent, message: messageOf(error) })
      return []
    })
    for (const name of names.sort()) {
      try {
        const skill = await this.#find(join(parent, name))
        if (!skill) continue
        const other = skills.get(skill.name)
        if (other) throw new CodedError('invalid', `${other.folder} already has the name "${skill.name}"`)
        skills.set(skill.name, skill)
      } catch (error) {
        problems.push({ where: join(parent, name), message: messageOf(error) })
      }
    }
    return { skills: [...skills.values()], problems }
  }

  async #find(folder: string): Promise<Skill | undefined> {
    for (const name of SKILL_FILE_SPELLINGS) {
      const file = join(folder, name)
      const text = await this.#files.read(file)
      if (text) return skillOf(text, file)
    }
    return undefined
  }
}
