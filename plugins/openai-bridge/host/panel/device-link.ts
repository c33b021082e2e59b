import { Hub } from '../../../../kit/chat/link/node/hub.ts'
import { LinkSockets } from '../../../../kit/chat/link/node/sockets.ts'
import type { Cleanup } from '../../../../kit/dsh/context.ts'
import { CONVERSATION_TOPIC_PREFIX } from '../../../../kit/dsh/conversation-topic.ts'
import { panelInputs, type PanelApi } from '../../protocol.ts'
import type { Bridge } from '../bridge.ts'
import { Rights } from '../devices/rights.ts'
import { OpenResponses } from '../http/open-responses.ts'
import { report } from '../log.ts'
import { panelCalls } from './calls.ts'
import { publishOverview } from './overview.ts'
import { lendSideChats } from './side-chats.ts'

/** All that one device can call and follow. It has a hub of its own, so no call has to ask who is calling. */
export class DeviceLink {
  readonly hub: Hub
  readonly sockets: LinkSockets
  /** Polls, downloads and uploads. */
  readonly responses = new OpenResponses()
  readonly #cleanups: Cleanup[]

  constructor(bridge: Bridge, deviceId: string, admit: () => void) {
    const hub = (this.hub = new Hub({ onBug: report, admit }))
    this.sockets = new LinkSockets(hub)
    this.#cleanups = [
      hub.serve<PanelApi>('panel', panelInputs, panelCalls(bridge, new Rights(bridge, deviceId))),
      hub.publishOnDemand(CONVERSATION_TOPIC_PREFIX, bridge.conversationFeeds),
      publishOverview(bridge, deviceId, hub),
      lendSideChats(bridge, hub),
    ]
  }

  async close(): Promise<void> {
    this.sockets.close()
    this.responses.cutAll()
    await Promise.all(this.#cleanups.map(async (cleanup) => cleanup()))
  }
}
