import { isAbsolute } from 'node:path'
import { isInside } from '../../../../kit/access/containment.ts'
import type { ReadScope } from '../../../../kit/access/read-scope.ts'
import { CodedError, hasCode } from '../../../../kit/base/errors.ts'
import type { Observable } from '../../../../kit/base/observable.ts'
import { guardedReadScope } from '../../../../kit/contracts/node/guarded-read-scope.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { listWorkspaces } from '../../../../kit/dsh/node/workspaces.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import type { BridgeSettings } from '../../settings.ts'

export interface Resolved {
  /** The real path. */
  path: string
  scope: ReadScope
}

/** What devices may see of the disk: the workspaces and the configured roots, by real path, less secret files. */
export class FileRoots {
  readonly #ctx: Context
  readonly #settings: Observable<BridgeSettings>

  constructor(ctx: Context, settings: Observable<BridgeSettings>) {
    this.#ctx = ctx
    this.#settings = settings
  }

  get paths(): string[] {
    const workspaces = listWorkspaces(this.#ctx).map(({ path }) => path)
    return [...new Set([...workspaces, ...this.#settings.get().roots.map(userPath)])]
  }

  /** Throws `outside-workspace`, `denied-by-rule` or `secret-file`. The file need not exist. */
  async resolve(path: string): Promise<Resolved> {
    let refusal: unknown = new CodedError('outside-workspace', `${path} is outside the workspaces and shared folders`)
    let resolved: Resolved | undefined
    for (const root of isAbsolute(path) ? this.paths : []) {
      // A root that is gone or cannot be read must not hide the others.
      const scope = await guardedReadScope(this.#ctx, root).catch(() => undefined)
      // Checked on paper first, since on Windows even looking at \\server\share sends that server a login.
      if (!scope || !(isInside(root, path) || isInside(scope.root, path))) continue
      try {
        const real = await scope.resolve(path)
        resolved ??= { path: real, scope }
      } catch (error) {
        // Roots can lie inside each other, and a project's rule holds whichever one the file is reached through.
        if (hasCode(error, 'denied-by-rule')) throw error
        refusal = error
      }
    }
    if (!resolved) throw refusal
    return resolved
  }
}
