// Where a package's paths lead, and that they stay in their folder (§4.1, §7.2.1, §9.2).
import { lstatSync } from 'node:fs'
import nodePath, { dirname, type PlatformPath } from 'node:path'
import { isInside, realPathOf } from '../../../../../kit/access/containment.ts'
import { CodedError } from '../../../../../kit/base/errors.ts'

type Variable = 'PLUGIN_ROOT' | 'PLUGIN_DATA'

export class PackagePaths {
  readonly variables: Record<Variable, string>
  readonly isWindows: boolean
  readonly #platform: PlatformPath
  readonly #follow: (path: string) => string

  /** The last two let a test apply another platform's rules. */
  constructor(root: string, data: string, platform: PlatformPath = nodePath, follow = followLinks) {
    this.variables = { PLUGIN_ROOT: follow(platform.resolve(root)), PLUGIN_DATA: follow(platform.resolve(data)) }
    this.isWindows = platform.sep === '\\'
    this.#platform = platform
    this.#follow = follow
  }

  /** The real path of something in the package, which need not exist. */
  inRoot(relative: string): string {
    return this.#within('PLUGIN_ROOT', `${this.variables.PLUGIN_ROOT}/${relative}`, relative)
  }

  expand(text: string): string {
    return text.replace(/\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}/g, (_, name: Variable) => this.variables[name])
  }

  command(command: string): string {
    if (command.startsWith('./')) return this.inRoot(command)
    if (/^(?!\.+$)[^\s/\\:\0]+$/.test(command)) return command
    throw new CodedError('invalid', `command "${command}" must be one program: a bare name, or a path starting with ./`)
  }

  cwd(cwd = './'): string {
    if (cwd.startsWith('./')) return this.inRoot(this.expand(cwd))
    const variable = /^\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}(\/|$)/.exec(cwd)?.[1] as Variable | undefined
    if (variable) return this.#within(variable, this.expand(cwd), cwd)
    throw new CodedError('invalid', `cwd "${cwd}" must start with ./, \${PLUGIN_ROOT} or \${PLUGIN_DATA}`)
  }

  #within(variable: Variable, path: string, written: string): string {
    const real = this.#follow(path)
    if (isInside(this.variables[variable], real, this.#platform)) return real
    const folder = variable === 'PLUGIN_ROOT' ? 'the package' : "the package's data folder"
    throw new CodedError('outside', `"${written}" leads outside ${folder}`)
  }
}

function followLinks(path: string): string {
  // Twice, because `missing/../link` arrives at a link only once its dots are gone.
  const real = realPathOf(realPathOf(path))
  for (let part = real; part !== dirname(part); part = dirname(part)) {
    // A link that is left has no target yet, and could get one anywhere.
    if (lstatSync(part, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new CodedError('outside', `${part} is a link that leads nowhere`)
    }
  }
  return real
}
