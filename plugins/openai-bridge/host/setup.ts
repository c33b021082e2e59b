import { CodedError } from '../../../kit/base/errors.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import { addRoute } from '../../../kit/dsh/node/routes.ts'
import { PLUGIN, SETUP_HASH } from '../constants.ts'
import { setupInputs, type SetupApi } from '../setup-protocol.ts'
import { setupTopic, type SetupState } from '../setup-state.ts'
import type { Bridge } from './bridge.ts'
import { report } from './log.ts'
import { listModelOptions } from './model-options.ts'
import { panelUrlOf, rankedAddresses } from './network/addresses.ts'
import type { Listener } from './network/listener.ts'

/** A laptop's addresses change as it moves between networks, and nothing announces that. */
const ADDRESS_CHECK_MS = 10_000

/** The settings card's side of the bridge, on the host's own port. */
export function serveSetup(bridge: Bridge, listener: Listener, hub: Hub): void {
  const { ctx, settings, devices, pairing, unlocks, presence } = bridge
  const feed = new Feed(setupTopic, describe(bridge, listener))
  const refresh = (): void => {
    const state = describe(bridge, listener)
    if (JSON.stringify(state) !== JSON.stringify(feed.state)) feed.push(state)
  }
  for (const source of [settings, listener.status, devices.revision, pairing.offers, unlocks.revision]) {
    ctx.effect(() => source.subscribe(refresh))
  }
  const addressCheck = setInterval(refresh, ADDRESS_CHECK_MS).unref()
  ctx.effect(() => () => clearInterval(addressCheck))
  ctx.effect(() => hub.publish(feed))

  let desktopConversation: string | undefined
  ctx.effect(() =>
    hub.serve<SetupApi>(PLUGIN, setupInputs, {
      offerPairing: ({ level = 'limited' }) => {
        const { listener: status, panelUrl, devicesFault } = describe(bridge, listener)
        if (status.state === 'failed') throw new CodedError(status.failure.code, status.failure.message)
        if (devicesFault) throw new CodedError('file-fault', devicesFault)
        bridge.catalogue.prepare().catch(report)
        const { id, token, code, expiresAt } = pairing.offer(level, desktopConversation)
        const certificate = status.state === 'listening' && !settings.get().publicUrl ? status.certificate : undefined
        const fingerprint = certificate?.isGenerated ? certificate.fingerprint : undefined
        // In the fragment, the token reaches no proxy's log, and a chat app's link preview cannot use it up.
        return { id, url: `${panelUrl}#/pair/${token}`, code, panelUrl, level, expiresAt, fingerprint }
      },
      withdrawOffer: ({ offerId }) => pairing.withdraw(offerId),
      setLevel: ({ deviceId, level }) => {
        unlocks.forget(deviceId)
        return devices.change(deviceId, { level })
      },
      revoke: ({ deviceId }) => devices.remove(deviceId),
      dismissCode: ({ deviceId }) => unlocks.dismiss(deviceId),
      lockAgain: ({ deviceId }) => unlocks.forget(deviceId),
      desktopShows: ({ conversationId, isWatched }) => {
        desktopConversation = conversationId
        presence.note('desktop', isWatched ? conversationId : undefined)
      },
      listModels: async () => ({ models: await listModelOptions(ctx), defaultModel: new Models(ctx).defaultModel() }),
    }),
  )
  addRoute(ctx, '/setup', (_request, response) => {
    response.writeHead(302, { location: `/${SETUP_HASH}` }).end()
  })
}

function describe({ settings, devices, pairing, unlocks, catalogue }: Bridge, listener: Listener): SetupState {
  const status = listener.status.get()
  const addresses = rankedAddresses(status.state === 'listening' ? status.certificate?.names : [])
  return {
    listener: status,
    panelUrl: panelUrlOf(settings.get(), addresses),
    addresses,
    offers: pairing.offers.get().map(({ id, acceptsCode }) => ({ id, acceptsCode })),
    devices: devices.all.map(({ id, name, level, lastSeenAt }) => {
      const unlocked = unlocks.conversationsOf(id).map((conversationId) => catalogue.titleOf(conversationId))
      return { id, name, level, lastSeenAt, unlocked }
    }),
    devicesFault: devices.fault,
    codeRequests: devices.all.flatMap(({ id: deviceId, name: deviceName }) => {
      const request = unlocks.requestOf(deviceId)
      if (!request) return []
      const { conversationId, subject, code } = request
      return [{ deviceId, deviceName, title: catalogue.titleOf(conversationId), subject, code }]
    }),
  }
}
