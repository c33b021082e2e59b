import type { Dispose, Observable } from '../../../kit/base/observable.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import type { Interactions } from '../../../kit/dsh/node/interactions.ts'
import type { AssistantSettings } from '../settings.ts'

/** What the parts of the Node half share. */
export interface Host {
  ctx: Context
  settings: Observable<AssistantSettings>
  interactions: Interactions
  saveSetting: <Field extends keyof AssistantSettings>(
    field: Field,
    value: AssistantSettings[Field],
  ) => Promise<unknown>
}

/** Offers its calls and topics on a hub: that of the host's page, or that of the resident window. */
export type Service = (hub: Hub) => Dispose[]
