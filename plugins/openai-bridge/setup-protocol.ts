// What the host's page and the CLI say to the bridge. None of it can be reached from the bridge's own port.
import * as Type from 'typebox'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'
import type { ModelOption } from '../../kit/dsh/node/model-options.ts'
import type { ModelConfig } from '../../kit/dsh/node/models.ts'

const id = Type.String({ minLength: 1, maxLength: 300 })

export const level = Type.Enum(['limited', 'trusted'])
export type Level = Type.Static<typeof level>

export const setupInputs = {
  /** The link opens the conversation that the desktop shows. */
  offerPairing: Type.Object({ level: Type.Optional(level) }),
  withdrawOffer: Type.Object({ offerId: id }),
  /** Of a device or a key. */
  setLevel: Type.Object({ id, level }),
  revoke: Type.Object({ id }),
  createKey: Type.Object({ name: Type.String({ pattern: '\\S', maxLength: 60 }), level, isTied: Type.Boolean() }),
  setKeyAddress: Type.Object({ keyId: id, address: id, isApproved: Type.Boolean() }),
  /** Drops a device's request for a code, and lets it ask again if it had used up its tries. */
  dismissCode: Type.Object({ deviceId: id }),
  lockAgain: Type.Object({ deviceId: id }),
  /** Which conversation the desktop shows, and whether someone is at it. */
  desktopShows: Type.Object({ conversationId: Type.Optional(id), isWatched: Type.Boolean() }),
  listModels: Type.Object({}),
}

export interface PairingOffer {
  id: string
  /** Works once. */
  url: string
  /** To type in at `panelUrl`. */
  code: string
  panelUrl: string
  level: Level
  expiresAt: number
  /** Of the certificate, where the browser will warn about it. */
  fingerprint?: string
}

export type SetupApi = ApiOf<
  typeof setupInputs,
  { offerPairing: PairingOffer; createKey: string; listModels: { models: ModelOption[]; defaultModel: ModelConfig } }
>
