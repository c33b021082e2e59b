import { isDeepStrictEqual } from 'node:util'
import { Feed } from '../../../../kit/chat/link/node/feed.ts'
import type { Hub } from '../../../../kit/chat/link/node/hub.ts'
import { SIDE_CHAT_SERVICE } from '../../../../kit/contracts/side-chats.ts'
import { onServicesChange, type Cleanup } from '../../../../kit/dsh/context.ts'
import { listWorkspaces } from '../../../../kit/dsh/node/workspaces.ts'
import { overviewTopic, type Overview } from '../../state.ts'
import type { Bridge } from '../bridge.ts'

/** Keeps one device's overview current, sending only the fields that change. */
export function publishOverview(bridge: Bridge, deviceId: string, hub: Hub): Cleanup {
  const { ctx, devices, unlocks, catalogue, interactions } = bridge
  const feed = new Feed(overviewTopic, describe(bridge, deviceId))
  const refresh = (): void => {
    const changed = Object.entries(describe(bridge, deviceId)).filter(
      ([field, value]) => !isDeepStrictEqual(value, feed.state[field as keyof Overview]),
    )
    if (changed.length > 0) feed.push(Object.fromEntries(changed))
  }
  const sources = [devices.revision, unlocks.revision, catalogue.revision, catalogue.running, interactions.pending]
  const stops = [
    ...sources.map((source) => source.subscribe(refresh)),
    onServicesChange(ctx, refresh),
    hub.publish(feed),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}

function describe({ ctx, devices, unlocks, catalogue, interactions }: Bridge, deviceId: string): Overview {
  const device = devices.find(deviceId)
  return {
    level: device?.level ?? 'limited',
    unlocked: unlocks.conversationsOf(deviceId),
    hasPush: device?.push !== undefined,
    hasSideChats: ctx.get(SIDE_CHAT_SERVICE) !== undefined,
    workspaces: listWorkspaces(ctx),
    running: catalogue.running.get(),
    pending: interactions.pending.get().map((each) => ({ ...each, title: catalogue.titleOf(each.conversationId) })),
    listRevision: catalogue.revision.get(),
  }
}
