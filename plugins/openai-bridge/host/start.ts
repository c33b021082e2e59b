import { join } from 'node:path'
import type { Observable } from '../../../kit/base/observable.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { sharedFeeds } from '../../../kit/chat/link/node/shared-feeds.ts'
import { reportFaults } from '../../../kit/contracts/host-plugin.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { Catalogue } from '../../../kit/dsh/node/catalogue.ts'
import { conversationFeed } from '../../../kit/dsh/node/conversation-feed.ts'
import { Interactions } from '../../../kit/dsh/node/interactions.ts'
import { ModelChoices } from '../../../kit/dsh/node/model-choices.ts'
import { hostBooted, hostHome } from '../../../kit/dsh/node/process.ts'
import { stateFolder } from '../../../kit/store/state-folder.ts'
import { PLUGIN } from '../constants.ts'
import type { BridgeSettings } from '../settings.ts'
import type { Bridge } from './bridge.ts'
import { ApiKeys } from './devices/api-keys.ts'
import { demoteQueues } from './devices/demotion.ts'
import { Holders } from './devices/holders.ts'
import { Pairing } from './devices/pairing.ts'
import { Unlocks } from './devices/unlocks.ts'
import { FileRoots } from './files/roots.ts'
import { report } from './log.ts'
import { Listener } from './network/listener.ts'
import { addPromptSections } from './prompt-sections.ts'
import { notifyDevices } from './push/notify.ts'
import { Presence } from './push/presence.ts'
import { Push } from './push/push.ts'
import { serveSetup } from './setup.ts'

export async function startBridge(ctx: Context, hostPage: Hub, settings: Observable<BridgeSettings>): Promise<void> {
  const folder = join(stateFolder(hostHome(ctx)), PLUGIN)
  const devices = new Holders(hostHome(ctx), 'device')
  const keys = new ApiKeys(hostHome(ctx))
  for (const holders of [devices, keys.stored]) ctx.effect(() => () => holders.close())
  await Promise.all([devices.opened, keys.stored.opened])

  const bridge: Bridge = {
    ctx,
    settings,
    folder,
    devices,
    keys,
    pairing: new Pairing(),
    unlocks: new Unlocks(),
    catalogue: new Catalogue(ctx, report),
    conversationFeeds: sharedFeeds((id, signal) => conversationFeed(ctx, id, signal)),
    interactions: new Interactions(ctx, report),
    modelChoices: new ModelChoices(ctx),
    files: new FileRoots(ctx, settings),
    presence: new Presence(),
    push: new Push(ctx, settings, devices),
  }
  addPromptSections(ctx)
  notifyDevices(bridge)
  for (const holders of [devices, keys.stored]) demoteQueues(ctx, holders)

  // The web libraries load with the first connection, not at boot.
  const listener = new Listener(ctx, settings, folder, async () => (await import('./http/app.ts')).createApp(bridge))
  serveSetup(bridge, listener, hostPage)
  reportFaults(ctx, () => {
    const status = listener.status.get()
    return {
      "the bridge's port": status.state === 'failed' ? status.failure.message : undefined,
      'paired devices': devices.fault,
      'API keys': keys.stored.fault,
    }
  })
  await listener.settled()

  if (devices.all.length > 0) {
    hostBooted(ctx)
      .then(() => bridge.catalogue.prepare())
      .catch(report)
  }
}
