import type { Observable } from '../../../kit/base/observable.ts'
import type { FeedSource } from '../../../kit/chat/link/node/hub.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import type { ConversationEvent, ConversationState } from '../../../kit/dsh/conversation-topic.ts'
import type { Catalogue } from '../../../kit/dsh/node/catalogue.ts'
import type { Interactions } from '../../../kit/dsh/node/interactions.ts'
import type { ModelChoices } from '../../../kit/dsh/node/model-choices.ts'
import type { BridgeSettings } from '../settings.ts'
import type { ApiKeys } from './devices/api-keys.ts'
import type { Holders } from './devices/holders.ts'
import type { Pairing } from './devices/pairing.ts'
import type { Unlocks } from './devices/unlocks.ts'
import type { FileRoots } from './files/roots.ts'
import type { Presence } from './push/presence.ts'
import type { Push } from './push/push.ts'

/** The parts that every entry point shares. start.ts makes them. */
export interface Bridge {
  ctx: Context
  settings: Observable<BridgeSettings>
  /** Where the bridge keeps its files. */
  folder: string
  devices: Holders
  keys: ApiKeys
  pairing: Pairing
  unlocks: Unlocks
  catalogue: Catalogue
  /** One for all devices that follow a conversation. */
  conversationFeeds: FeedSource<ConversationState, ConversationEvent>
  interactions: Interactions
  modelChoices: ModelChoices
  files: FileRoots
  presence: Presence
  push: Push
}
