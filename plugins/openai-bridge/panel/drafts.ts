import { nanoid } from 'nanoid'
import type { Observable } from '../../../kit/base/observable.ts'
import { BRIDGE_ID_PREFIX } from '../constants.ts'
import type { Uploaded } from '../protocol.ts'
import { StoredItems } from './stored-items.ts'

export interface Draft {
  text: string
  files: Uploaded[]
}

export const EMPTY_DRAFT: Draft = { text: '', files: [] }

/** As the host's own composer writes a file into a message. */
export function mentionOf(path: string): string {
  return `@"${path}"`
}

export function messageText({ text, files }: Draft): string {
  return [text.trim() === '' ? '' : text.trimEnd(), ...files.map(({ name }) => mentionOf(name))]
    .filter(Boolean)
    .join('\n')
}

/** What has been written and not sent, by conversation. */
export class Drafts {
  readonly #drafts = new StoredItems<Draft>('draft')
  /** By workspace, the id that its next conversation will have. It has a draft before it exists. */
  readonly #nextIds = new StoredItems<string>('next')
  readonly changes: Observable<unknown> = this.#drafts.items

  of(conversationId: string): Draft {
    return this.#drafts.get(conversationId) ?? EMPTY_DRAFT
  }

  change(conversationId: string, changes: Partial<Draft>): void {
    const draft = { ...this.of(conversationId), ...changes }
    this.#drafts.set(conversationId, draft.text === '' && draft.files.length === 0 ? undefined : draft)
  }

  /** Keeps what is there already. */
  add(conversationId: string, { text = '', files = [] }: Partial<Draft>, separator = '\n'): void {
    const draft = this.of(conversationId)
    const joined = [draft.text, text].filter(Boolean).join(/\s$/.test(draft.text) ? '' : separator)
    this.change(conversationId, { text: joined, files: [...draft.files, ...files] })
  }

  nextIdIn(workspaceId: string): string {
    const id = this.#nextIds.get(workspaceId) ?? BRIDGE_ID_PREFIX + nanoid()
    if (id !== this.#nextIds.get(workspaceId)) this.#nextIds.set(workspaceId, id)
    return id
  }

  /** Takes over the draft of the conversation that was next. */
  restoreNextId(workspaceId: string, conversationId: string): void {
    const replaced = this.#nextIds.get(workspaceId) ?? conversationId
    const draft = this.of(replaced)
    this.change(replaced, EMPTY_DRAFT)
    this.add(conversationId, draft)
    this.#nextIds.set(workspaceId, conversationId)
  }

  /** The workspace's next conversation has begun, so the one after it needs another id. */
  retireNextId(workspaceId: string): void {
    this.#nextIds.set(workspaceId, undefined)
  }
}
