import * as Type from 'typebox'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'
import { MAX_INSTRUCTIONS_LENGTH, MEMORY_SCOPES, MODES, RULE_EFFECTS, RULE_LEVELS } from './constants.ts'
import type {
  AppPage,
  Capabilities,
  Glance,
  MemoryView,
  PackagesView,
  RulesView,
  ServersView,
  StagedView,
  WorkView,
} from './state.ts'

const text = Type.String()
const inConversation = <Fields extends Type.TProperties>(
  fields: Fields,
): Type.TObject<{ conversationId: Type.TString } & Fields> => Type.Object({ conversationId: text, ...fields })

export const grantSchema = Type.Object({
  tool: text,
  subject: text,
  folder: Type.Optional(text),
  escalation: Type.Optional(text),
})

export const contextInputs = {
  setLanguage: Type.Object({ language: Type.Enum(['en', 'zh']) }),
  openAssistant: Type.Object({ title: text }),
  glance: inConversation({}),

  capabilities: inConversation({}),
  setSwitch: inConversation({
    kind: Type.Enum(['layer', 'cli', 'tool', 'server', 'skill', 'command', 'rule']),
    name: Type.String({ maxLength: 2000 }),
    isOn: Type.Boolean(),
  }),
  setInstructions: inConversation({
    instructions: Type.String({
      maxLength: MAX_INSTRUCTIONS_LENGTH,
      description: `at most ${MAX_INSTRUCTIONS_LENGTH} characters`,
    }),
  }),

  memory: inConversation({ query: text }),
  changeFact: inConversation({
    scope: Type.Enum(MEMORY_SCOPES),
    added: Type.Optional(text),
    removed: Type.Optional(text),
  }),
  reviewChange: Type.Object({ id: text, verdict: Type.Enum(['accept', 'undo']) }),

  rules: inConversation({}),
  setMode: inConversation({ mode: Type.Enum(MODES) }),
  setPlanning: inConversation({ isPlanning: Type.Boolean() }),
  editRule: inConversation({
    level: Type.Enum(RULE_LEVELS),
    effect: Type.Enum(RULE_EFFECTS),
    rule: text,
    isPresent: Type.Boolean(),
  }),
  trust: inConversation({ hash: text }),
  revoke: inConversation({ grant: grantSchema }),
  mayAllowAlways: inConversation({ ref: text }),
  allowAlways: inConversation({ ref: text }),

  servers: inConversation({}),
  switchServer: inConversation({ id: text, key: text, isOn: Type.Boolean() }),
  restartServer: inConversation({ id: text }),
  signIn: inConversation({ id: text }),
  signOut: inConversation({ id: text }),
  serverText: inConversation({ name: text }),
  /** Without text, it removes `replaced`. */
  saveServer: inConversation({ name: text, text: Type.Optional(text), replaced: Type.Optional(text) }),
  appPage: Type.Object({ id: text }),
  appCall: Type.Object({ id: text, name: text, input: Type.Unknown() }),

  packages: inConversation({}),
  stagePackage: inConversation({ source: text }),
  stageUpdate: Type.Object({ id: text }),
  settleInstall: Type.Object({ code: text, isConfirmed: Type.Boolean() }),
  switchPackage: Type.Object({ id: text, isOn: Type.Boolean() }),
  uninstall: Type.Object({ id: text }),

  work: inConversation({}),
  setCoordinating: inConversation({ isOn: Type.Boolean() }),
  stopMember: inConversation({ name: text }),
  openWorktree: inConversation({ name: text }),
  mergeWorktree: inConversation({ name: text }),
  removeWorktree: inConversation({ name: text, mayLoseIgnored: Type.Boolean() }),
}

export type ContextApi = ApiOf<
  typeof contextInputs,
  {
    /** The id of a new conversation in the assistant workspace. */
    openAssistant: string
    glance: Glance
    capabilities: Capabilities
    memory: MemoryView
    rules: RulesView
    mayAllowAlways: boolean
    servers: ServersView
    /** Where the user signs in. */
    signIn: string
    serverText: string
    appPage: AppPage
    appCall: object
    packages: PackagesView
    stagePackage: StagedView
    stageUpdate: StagedView
    work: WorkView
    /** The id of a new conversation in it. */
    openWorktree: string
    /** Whether there was anything to merge. */
    mergeWorktree: boolean
  }
>
