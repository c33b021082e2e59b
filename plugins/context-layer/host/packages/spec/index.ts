// Loads a package by the Agent Plugins 1.0.0 specification, to which the § numbers in this folder refer.
import type { Problem, Skill } from '../../skills/skill-file.ts'
import { MANIFEST_FILE, readManifest, type Manifest } from './manifest.ts'
import { PackagePaths } from './paths.ts'
import { Problems } from './problems.ts'
import { readServers, SERVERS_FILE, type PackageServer } from './servers.ts'
import { readSkills, SKILLS_FOLDER } from './skills.ts'

export interface LoadedPackage {
  /** Absent when the package is invalid. */
  manifest?: Manifest
  skills: Skill[]
  servers: PackageServer[]
  problems: Problem[]
}

/** Never rejects and never writes. `dataFolder` need not exist yet. */
export async function loadPackage(root: string, dataFolder: string): Promise<LoadedPackage> {
  const problems = new Problems()
  const paths = await problems.isolate(root, () => new PackagePaths(root, dataFolder))
  const manifest = paths && (await problems.isolate(MANIFEST_FILE, () => readManifest(paths, problems)))
  if (!manifest) return { skills: [], servers: [], problems: problems.list }
  return {
    manifest,
    skills: (await problems.isolate(SKILLS_FOLDER, () => readSkills(paths, problems))) ?? [],
    servers: (await problems.isolate(SERVERS_FILE, () => readServers(paths, problems))) ?? [],
    problems: problems.list,
  }
}
