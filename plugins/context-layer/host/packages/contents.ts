import { join } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import type { Paths } from '../config/paths.ts'
import { ServerFiles } from '../mcp/config/files.ts'
import { describeLaunch } from '../mcp/describe.ts'
import type { Skill } from '../skills/skill-file.ts'
import { SkillFolders } from '../skills/skill-folders.ts'
import { loadPackage, type LoadedPackage } from './spec/index.ts'

export interface Contents {
  name: string
  release?: string
  description?: string
  skills: Skill[]
  /** A plugin's. A skill's are found like those of any other skill. */
  servers: LoadedPackage['servers']
  /** What each server of either kind would run. */
  runs?: { name: string; command: string }[]
  problems: string[]
}

/** Throws `invalid` with the reasons if nothing of it would load. */
export async function contentsOf(kind: 'plugin' | 'skill', root: string, paths: Paths): Promise<Contents> {
  if (kind === 'skill') return skillContents(root)
  // The data folder goes by the name, which only loading tells.
  const { manifest, problems: faults } = await loadPackage(root, paths.packageData('unnamed'))
  const inWords = (list: LoadedPackage['problems']): string[] =>
    list.map(({ where, message }) => `${where}: ${message}`)
  if (!manifest) throw new CodedError('invalid', `This is not a valid plugin. ${inWords(faults).join('\n')}`)
  const { name, version: release, description } = manifest
  const { skills, servers, problems } = await loadPackage(root, paths.packageData(name))
  const runs = servers.map((server) => ({
    name: server.name,
    command: describeLaunch(server.launch, true).replaceAll(` (cwd: ${root})`, '').replaceAll(root, '.'),
  }))
  return { name, release, description, skills, servers, runs, problems: inWords(problems) }
}

async function skillContents(root: string): Promise<Contents> {
  const skill = await new SkillFolders().read(root)
  const file = { app: 'sidekick', path: join(root, 'mcp.json'), isInProject: false } as const
  const entries = await new ServerFiles().read(file, undefined)
  return {
    ...{ name: skill.name, description: skill.description, skills: [skill], servers: [] },
    runs: entries.flatMap(({ name, launch, envFile }) =>
      launch ? { name, command: describeLaunch(launch, true, envFile) } : [],
    ),
    problems: entries.flatMap(({ name, fault }) => (fault ? `mcp.json, ${name}: ${fault}` : [])),
  }
}
