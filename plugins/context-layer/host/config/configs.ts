import { dirname, join } from 'node:path'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { Observable } from '../../../../kit/base/observable.ts'
import { CachedFiles } from '../../../../kit/store/cached-files.ts'
import { withFileLock } from '../../../../kit/store/file-lock.ts'
import { readText, writeText } from '../../../../kit/store/text-file.ts'
import { RULE_LEVELS } from '../../constants.ts'
import type { ContextSettings } from '../../settings.ts'
import type { Grant, RuleFileView, RuleLevel } from '../../state.ts'
import type { Rule } from '../guardrails/rule.ts'
import { hashOf, LOCAL_RULES, type Paths } from './paths.ts'
import { ProjectRights } from './project-rights.ts'
import { editRuleFile, EMPTY_RULE_FILE, parseRuleFile, type RuleFile } from './rule-file.ts'
import { tighteningPart } from './tightening.ts'

const MAX_FILE_BYTES = 1024 * 1024

/** The user's settings and rules with a project's laid over them. */
export interface Config {
  project: string | undefined
  settings: ContextSettings
  /** Those in force, by the file that has them. */
  rules: { path: string; rules: Rule[] }[]
  files: RuleFileView[]
  grants: Grant[]
  /** Files that could not be read, and that may have been meant to forbid something. */
  faults: string[]
  /** Why the record of trust and grants cannot be read. Nothing is then trusted or granted, which is the safe side. */
  rightsFault?: string
}

/** Line ends aside, since git changes those at checkout. */
const contentHash = (text: string): string => hashOf(text.replaceAll('\r\n', '\n'))

/** All that the user should hear of. */
export const faultsToShow = ({ faults, rightsFault }: Config): string[] =>
  rightsFault ? [...faults, rightsFault] : faults

export class Configs {
  readonly rights: ProjectRights
  readonly #paths: Paths
  readonly #settings: Observable<ContextSettings>
  readonly #onChange: () => void
  readonly #files = new CachedFiles<RuleFile & { hash: string }>(MAX_FILE_BYTES, (text) =>
    text === undefined ? { rules: [], settings: {}, hash: '' } : { ...parseRuleFile(text), hash: contentHash(text) },
  )

  constructor(paths: Paths, settings: Observable<ContextSettings>, onChange: () => void) {
    this.#paths = paths
    this.#settings = settings
    this.#onChange = onChange
    this.rights = new ProjectRights(paths.own('projects.json'), onChange)
  }

  /** Never rejects for a file that is broken. */
  async of(workspace: string | undefined): Promise<Config> {
    const project = workspace && this.#paths.projectOf(workspace)
    const config: Config = { project, settings: this.#settings.get(), rules: [], files: [], grants: [], faults: [] }
    const noteFault = (error: unknown): undefined => void (config.rightsFault = messageOf(error))
    const rights = project ? await this.rights.of(project).catch(noteFault) : undefined
    config.grants = rights?.grants ?? []
    for (const level of RULE_LEVELS) {
      const path = this.#paths.rules(level, project)
      if (path === undefined) continue
      try {
        const file = await this.#files.read(path)
        const isTrusted = level === 'user' || rights?.trusted[level] === file.hash
        const { part, rest } = isTrusted ? { part: file, rest: [] } : tighteningPart(file, config.settings)
        config.settings = { ...config.settings, ...part.settings }
        config.rules.push({ path, rules: part.rules })
        if (file.fault) throw new CodedError('invalid', file.fault)
        config.files.push({
          level,
          path,
          rules: file.rules,
          untrusted: rest.length > 0 ? { hash: file.hash, lines: rest } : undefined,
        })
      } catch (error) {
        config.files.push({ level, path, rules: [], fault: messageOf(error) })
        config.faults.push(`${path} cannot be read: ${messageOf(error)}`)
      }
    }
    return config
  }

  /** `hash` is that of the content which the user was shown, or the start of it. */
  async trust({ project, files }: Config, hash: string): Promise<void> {
    const file = files.find(({ untrusted }) => hash.length >= 8 && untrusted?.hash.startsWith(hash))
    if (!project || !file?.untrusted) throw new CodedError('changed', 'The file has changed since it was shown')
    await this.rights.trust(project, file.level, file.untrusted.hash)
  }

  /** The user's own edit needs no trusting, and lends none to what else the file holds. */
  async editRule({ project }: Config, level: RuleLevel, rule: Rule, isPresent: boolean): Promise<void> {
    const path = this.#paths.rules(level, project)
    if (path === undefined) throw new CodedError('invalid', 'This conversation has no project')
    await withFileLock(path, async () => {
      const text = (await readText(path, MAX_FILE_BYTES)) ?? EMPTY_RULE_FILE
      const before = parseRuleFile(text)
      const edited = editRuleFile(text, rule, isPresent)
      parseRuleFile(edited)
      await writeText(path, edited)
      if (level === 'user' || !project) return
      const isHarmless = !before.fault && tighteningPart(before, this.#settings.get()).rest.length === 0
      const wasTrusted = (await this.rights.of(project)).trusted[level] === contentHash(text)
      if (isHarmless || wasTrusted) await this.rights.trust(project, level, contentHash(edited))
    })
    if (level === 'local') await keepOutOfGit(path)
    this.#onChange()
  }
}

async function keepOutOfGit(localRules: string): Promise<void> {
  const file = join(dirname(localRules), '.gitignore')
  const listed = (await readText(file, MAX_FILE_BYTES)) ?? '.gitignore'
  if (!listed.includes(LOCAL_RULES)) await writeText(file, `${listed.trimEnd()}\n${LOCAL_RULES}\n`)
}
