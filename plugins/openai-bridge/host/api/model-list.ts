import { nanoid } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import type { ConversationEntry } from '../../../../kit/dsh/node/catalogue.ts'
import { isContinuable } from '../../../../kit/dsh/node/controls.ts'
import type { Sender } from '../../../../kit/dsh/node/inbox.ts'
import { AGENT_MODEL, API_ID_PREFIX, PLAIN_MODEL } from '../../constants.ts'
import type { Bridge } from '../bridge.ts'

const LISTED_CONVERSATIONS = 30
const TITLE_LENGTH = 40

/** The conversations that one key can reach, which its client knows as models. */
export class ModelList {
  readonly #bridge: Bridge
  readonly #keyId: string
  /** A conversation's id is all that says which key began it. */
  readonly #ownPrefix: string

  constructor(bridge: Bridge, keyId: string) {
    this.#bridge = bridge
    this.#keyId = keyId
    this.#ownPrefix = `${API_ID_PREFIX}${keyId}-`
  }

  get sender(): Sender {
    return { id: this.#keyId, isLimited: this.#bridge.keys.levelOf(this.#keyId) !== 'trusted' }
  }

  newConversationId(): string {
    return this.#ownPrefix + nanoid(16)
  }

  async canContinue(conversationId: string): Promise<boolean> {
    return this.#maySee(conversationId) && isContinuable(this.#bridge.ctx, conversationId)
  }

  async list(): Promise<object[]> {
    const all = [...(await this.#bridge.catalogue.byWorkspace()).values()].flat()
    const recent = all.filter(({ id }) => this.#maySee(id)).sort((a, b) => b.updatedAt - a.updatedAt)
    const nameOf = ({ id, title }: ConversationEntry): string => `${oneLine(title, TITLE_LENGTH) || 'Untitled'} · ${id}`
    return [
      entry(AGENT_MODEL),
      ...recent.slice(0, LISTED_CONVERSATIONS).map((each) => entry(nameOf(each), each.updatedAt)),
    ]
  }

  async describe(model: string): Promise<object> {
    if (model !== PLAIN_MODEL) await this.conversationOf(model)
    return entry(model)
  }

  /** Undefined for the agent as such. Titles change, so only the id at the end of a name counts. */
  async conversationOf(model: string): Promise<string | undefined> {
    const id = model.split('·').at(-1)?.trim() ?? ''
    if (id === AGENT_MODEL) return undefined
    if (/^[\w-]{1,200}$/.test(id) && (await this.canContinue(id))) return id
    throw new CodedError(
      'model-not-found',
      `The model "${oneLine(model, 200)}" does not exist for this key. Use ${AGENT_MODEL}`,
    )
  }

  #maySee(conversationId: string): boolean {
    return !this.sender.isLimited || conversationId.startsWith(this.#ownPrefix)
  }
}

function entry(id: string, time = 0): object {
  return { id, object: 'model', created: Math.floor(time / 1000), owned_by: 'dsh' }
}
