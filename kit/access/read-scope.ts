import { join, resolve } from 'node:path'
import { CodedError } from '../base/errors.ts'
import { stateFolder } from '../store/state-folder.ts'
import { isInside, realPathOf } from './containment.ts'
import { hasSecretName, holdsPrivateKey } from './secret-files.ts'

type PathTest = (path: string) => boolean

/** What a limited reader may see: one workspace, by real path, less its secret files and those the user has denied. */
export class ReadScope {
  readonly root: string
  readonly #hostHome: string
  readonly #isDenied: PathTest

  constructor(workspace: string, hostHome: string, isDenied: PathTest = () => false) {
    this.root = realPathOf(workspace)
    this.#hostHome = realPathOf(hostHome)
    this.#isDenied = isDenied
  }

  /** The real path to read. Throws `outside-workspace`, `denied-by-rule` or `secret-file`. */
  async resolve(path: string): Promise<string> {
    const named = resolve(this.root, path)
    const real = realPathOf(named)
    if (!isInside(this.root, real)) throw new CodedError('outside-workspace', `${path} is outside the workspace`)
    if (this.#isDenied(named) || this.#isDenied(real)) {
      throw new CodedError('denied-by-rule', `The user's rules deny reading ${path}`)
    }
    if (this.#isSecretPath(named) || this.#isSecretPath(real) || (await holdsPrivateKey(real))) {
      throw new CodedError('secret-file', `${path} may hold secrets`)
    }
    return real
  }

  /** Whether the content of a file may be shown. One that cannot be checked may not. */
  mayRead(path: string): Promise<boolean> {
    return this.resolve(path).then(
      () => true,
      () => false,
    )
  }

  /** Whether a name that a search found may be shown. It does not look at the disk, so it suits long lists. */
  mayList(path: string): boolean {
    const named = resolve(this.root, path)
    return isInside(this.root, named) && !this.#isSecretPath(named) && !this.#isDenied(named)
  }

  /**
   * The host's home holds its credentials and every conversation, and a workspace such as `~` contains it.
   * A workspace inside it can be read, but never our own state, which has tokens.
   */
  #isSecretPath(path: string): boolean {
    const guarded = [this.#hostHome, stateFolder(this.#hostHome), join(stateFolder(this.#hostHome), 'hosts')]
    return hasSecretName(path) || guarded.some((folder) => isInside(this.root, folder) && isInside(folder, path))
  }
}
