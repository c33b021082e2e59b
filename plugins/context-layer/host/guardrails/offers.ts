import { CodedError } from '../../../../kit/base/errors.ts'
import type { GatedCall } from '../../../../kit/dsh/node/tool-gate.ts'
import type { Grant } from '../../state.ts'
import type { ProjectRights } from '../config/project-rights.ts'

/** A script that a call spells out is not something that comes again. */
const MAX_SUBJECT_LENGTH = 2000

/** The calls that wait for an approval which the user can give for good. */
export class Offers {
  readonly #rights: ProjectRights
  readonly #open = new Map<string, { project: string; grant: Grant }>()

  constructor(rights: ProjectRights) {
    this.#rights = rights
  }

  open({ conversationId, ref, ended }: GatedCall, project: string, grant: Grant): void {
    if (grant.subject.length > MAX_SUBJECT_LENGTH) return
    const key = `${conversationId} ${ref}`
    this.#open.set(key, { project, grant })
    ended.addEventListener('abort', () => this.#open.delete(key))
  }

  readonly has = (conversationId: string, ref: string): boolean => this.#open.has(`${conversationId} ${ref}`)

  readonly accept = async (conversationId: string, ref: string): Promise<void> => {
    const offer = this.#open.get(`${conversationId} ${ref}`)
    if (!offer) throw new CodedError('already-answered', 'This has already been answered')
    await this.#rights.setGrant(offer.project, offer.grant, true)
  }
}
