// The calls of a paired device. The panel imports only the types, so that it ships without the schemas.
import * as Type from 'typebox'
import type { StepDetails } from '../../kit/chat/details.ts'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'
import type { ConversationEntry } from '../../kit/dsh/node/catalogue.ts'
import type { Command } from '../../kit/dsh/node/commands.ts'
import type { LiveState } from '../../kit/dsh/node/controls.ts'
import type { HistoryPage } from '../../kit/dsh/node/history.ts'
import type { ModelOption } from '../../kit/dsh/node/model-options.ts'
import type { ModelConfig } from '../../kit/dsh/node/models.ts'
import { BRIDGE_ID_PREFIX, MAX_MESSAGE_LENGTH, MAX_PATHS_ASKED } from './constants.ts'

const id = Type.String({ minLength: 1, maxLength: 300 })
const path = Type.String({ minLength: 1, maxLength: 4096, pattern: '^[^\\u0000]*$', description: 'a path' })
const count = Type.Integer({ minimum: 0 })
const code = Type.String({ maxLength: 40 })
const title = Type.String({ pattern: '\\S', maxLength: 500, description: 'from 1 to 500 characters' })
const text = Type.String({
  pattern: '\\S',
  maxLength: MAX_MESSAGE_LENGTH,
  description: `from 1 to ${MAX_MESSAGE_LENGTH} characters`,
})
const inConversation = <Fields extends Type.TProperties>(
  fields: Fields,
): Type.TObject<Fields & { conversationId: typeof id }> => Type.Object({ ...fields, conversationId: id })

const answer = Type.Object({
  selected: Type.Array(Type.String()),
  custom: Type.String({ maxLength: MAX_MESSAGE_LENGTH }),
})

export const pushSubscription = Type.Object({
  endpoint: Type.String({ maxLength: 2048 }),
  /** The panel's, which is what we name to the push service as the sender. */
  host: Type.String({ pattern: '^[\\w.:\\[\\]-]{1,260}$' }),
  keys: Type.Object({ p256dh: Type.String({ maxLength: 200 }), auth: Type.String({ maxLength: 200 }) }),
})

/** The one request that needs no credential. */
export const pairInput = Type.Object({ token: Type.Optional(id), code: Type.Optional(code) })

export const newConversationId = Type.String({ pattern: `^${BRIDGE_ID_PREFIX}[\\w-]{16,40}$` })

export const panelInputs = {
  /** `shown` asks for more rows of some workspaces than the first screen has. */
  list: Type.Object({ query: Type.String({ maxLength: 500 }), shown: Type.Record(Type.String(), count) }),
  older: inConversation({ before: count }),
  details: inConversation({ ref: id }),

  /** The page picks the id, so that asking twice makes one conversation. */
  create: inConversation({ workspaceId: id }),
  send: inConversation({
    messageId: Type.String({ pattern: '^[\\w-]{16,64}$' }),
    text,
    /** Those that are images go to the model as images too, if it can see. */
    files: Type.Array(path, { maxItems: MAX_PATHS_ASKED }),
    delivery: Type.Enum(['send', 'next-turn', 'next-step']),
    /** Makes the conversation first, if there is none. */
    workspaceId: Type.Optional(id),
  }),
  editQueued: inConversation({ messageId: id, text }),
  removeQueued: inConversation({ messageId: id }),
  sendQueuedNow: inConversation({ messageId: id }),
  stop: inConversation({}),

  fork: inConversation({ title }),
  rename: inConversation({ title }),
  load: inConversation({}),
  options: inConversation({}),
  chooseModel: inConversation({ provider: id, model: id, reasoningEffort: Type.Optional(id) }),
  setPermission: inConversation({ permission: Type.Enum(['read-only', 'workspace-write']) }),
  setPlanning: inConversation({ isPlanning: Type.Boolean() }),
  commands: inConversation({}),
  compact: inConversation({}),

  /** A limited device needs a `code` to allow a call or approve a plan. */
  decide: Type.Object({
    interactionId: id,
    isAllowed: Type.Boolean(),
    isForGood: Type.Optional(Type.Boolean()),
    code: Type.Optional(code),
  }),
  answer: Type.Object({ interactionId: id, answers: Type.Array(answer), code: Type.Optional(code) }),
  dismiss: Type.Object({ interactionId: id }),
  /** Has the desktop show a code: for one approval, or else for unlocking the conversation. */
  requestCode: inConversation({ interactionId: Type.Optional(id) }),
  unlock: inConversation({ code }),

  /** Without a path, lists the folders that can be browsed. */
  browse: Type.Object({ path: Type.Optional(path) }),
  existing: Type.Object({ paths: Type.Array(path, { maxItems: MAX_PATHS_ASKED }) }),

  pushKey: Type.Object({}),
  setPush: Type.Object({ subscription: Type.Optional(pushSubscription) }),
  /** Which conversation is on screen. Without one, none is. */
  shows: Type.Object({ conversationId: Type.Optional(id) }),
}

export interface ConversationGroup {
  /** Empty for the conversations that are in no workspace. */
  workspaceId: string
  total: number
  conversations: ConversationEntry[]
}

export interface ConversationOptions {
  model: ModelConfig
  models: ModelOption[]
  /** Absent while the conversation is not loaded. */
  live?: LiveState
}

export interface FolderEntry {
  name: string
  path: string
  isFolder: boolean
}

export type Browsed = { path: string; parent?: string } & (
  | { kind: 'folder'; entries: FolderEntry[]; total: number }
  | { kind: 'text'; bytes: number; text: string; isCut: boolean }
  | { kind: 'image' | 'binary'; bytes: number }
)

export type PanelApi = ApiOf<
  typeof panelInputs,
  {
    list: ConversationGroup[]
    older: HistoryPage
    details: StepDetails & { mayAllowAlways?: boolean }
    stop: { wasRunning: boolean; queued: number }
    fork: { conversationId: string }
    options: ConversationOptions
    commands: Command[]
    browse: Browsed
    existing: boolean[]
    pushKey: string
  }
>

export type PushSubscriptionData = Type.Static<typeof pushSubscription>

export interface PushMessage {
  kind: 'needs-you' | 'finished' | 'failed'
  conversationId: string
  title: string
}

export interface Uploaded {
  path: string
  /** Relative to the workspace, with forward slashes. */
  name: string
}
