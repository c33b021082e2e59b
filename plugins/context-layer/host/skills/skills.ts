import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { OfferedSkill } from '../../../../kit/dsh/node/skills.ts'
import type { Paths } from '../config/paths.ts'
import type { Catalogue } from '../packages/catalogue.ts'
import type { Skill } from './skill-file.ts'
import type { SkillFolders } from './skill-folders.ts'

const CLAUDE_SKILLS = join('.claude', 'skills')

/** The skills that the host would not find by itself: Claude's, and those of installed packages. */
export class Skills {
  onOutdated = (): void => undefined
  readonly #paths: Paths
  readonly #packages: Catalogue
  /** By conversation, what the host has been given. */
  readonly #served = new Map<string | undefined, { workspace: string | undefined; stamp: string }>()
  #folders: Promise<SkillFolders> | undefined

  constructor(paths: Paths, packages: Catalogue) {
    this.#paths = paths
    this.#packages = packages
  }

  async find(
    workspace: string | undefined,
    conversationId?: string,
  ): Promise<{ skills: OfferedSkill[]; problems: string[] }> {
    const roots = new Map<string, OfferedSkill['reach']>([
      [
        process.env.CLAUDE_CONFIG_DIR ? join(process.env.CLAUDE_CONFIG_DIR, 'skills') : join(homedir(), CLAUDE_SKILLS),
        'user',
      ],
    ])
    for (const folder of workspace ? [workspace, this.#paths.projectOf(workspace)] : []) {
      roots.set(join(folder, CLAUDE_SKILLS), 'project')
    }
    const installed = (await this.#packages.enabled(conversationId)).flatMap(({ skills }) => skills)
    const skills = installed.map((skill) => offered(skill, 'installed', () => Promise.resolve(skill.body)))
    const problems: string[] = []
    for (const [root, reach] of [...roots].filter(([path]) => existsSync(path))) {
      const folders = await (this.#folders ??= import('./skill-folders.ts').then(
        ({ SkillFolders }) => new SkillFolders(),
      ))
      const found = await folders.list(root)
      skills.push(
        ...found.skills.map((skill) => offered(skill, reach, async () => (await folders.read(skill.folder)).body)),
      )
      problems.push(...found.problems.map(({ where, message }) => `${where}: ${message}`))
    }
    return { skills, problems }
  }

  async serve(workspace: string | undefined, conversationId: string | undefined): Promise<OfferedSkill[]> {
    const { skills } = await this.find(workspace, conversationId)
    this.#served.set(conversationId, { workspace, stamp: JSON.stringify(skills) })
    return skills
  }

  /** Having the host look again makes it read all its own folders too, so that is done only after a change. */
  async refresh(conversationId: string): Promise<void> {
    const served = this.#served.get(conversationId)
    if (served && served.stamp !== JSON.stringify((await this.find(served.workspace, conversationId)).skills)) {
      this.onOutdated()
    }
  }
}

function offered(skill: Skill, reach: OfferedSkill['reach'], readBody: () => Promise<string>): OfferedSkill {
  const { name, description, whenToUse, folder, file, isForModel, isForUser } = skill
  return { name, description, whenToUse, folder, file, isForModel, isForUser, reach, readBody }
}
