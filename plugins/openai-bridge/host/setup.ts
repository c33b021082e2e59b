import { CodedError } from '../../../kit/base/errors.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { listModelOptions } from '../../../kit/dsh/node/model-options.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import { addRoute } from '../../../kit/dsh/node/routes.ts'
import { listWorkspaces, onWorkspacesChange } from '../../../kit/dsh/node/workspaces.ts'
import { PLUGIN, SETUP_HASH } from '../constants.ts'
import { setupInputs, type SetupApi } from '../setup-protocol.ts'
import { setupTopic, type SetupState } from '../setup-state.ts'
import { forgetThreads } from './api/threads/threads.ts'
import type { Bridge } from './bridge.ts'
import type { Holders } from './devices/holders.ts'
import { report } from './log.ts'
import { panelUrlOf, rankedAddresses } from './network/addresses.ts'
import type { Listener } from './network/listener.ts'

/** A laptop's addresses change as it moves between networks, and nothing announces that. */
const ADDRESS_CHECK_MS = 10_000

/** The settings card's side of the bridge, on the host's own port. */
export function serveSetup(bridge: Bridge, listener: Listener, hub: Hub): void {
  const { ctx, settings, devices, keys, pairing, unlocks, presence } = bridge
  const feed = new Feed(setupTopic, describe(bridge, listener))
  const refresh = (): void => {
    const state = describe(bridge, listener)
    if (JSON.stringify(state) !== JSON.stringify(feed.state)) feed.push(state)
  }
  for (const source of [
    settings,
    listener.status,
    devices.revision,
    pairing.offers,
    unlocks.revision,
    keys.stored.revision,
    keys.waiting,
  ]) {
    ctx.effect(() => source.subscribe(refresh))
  }
  onWorkspacesChange(ctx, refresh)
  const addressCheck = setInterval(refresh, ADDRESS_CHECK_MS).unref()
  ctx.effect(() => () => clearInterval(addressCheck))
  ctx.effect(() => hub.publish(feed))

  const holdersWith = (id: string): Holders => {
    const holders = [devices, keys.stored].find((candidate) => candidate.find(id))
    if (!holders) throw new CodedError('not-found', 'There is no such device or key')
    return holders
  }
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
      setLevel: ({ id, level }) => {
        unlocks.forget(id)
        return holdersWith(id).change(id, { level })
      },
      revoke: async ({ id }) => {
        await holdersWith(id).remove(id)
        await forgetThreads(bridge.folder, id)
      },
      createKey: ({ name, level, isTied }) => keys.add(name, level, isTied),
      setKeyAddress: ({ keyId, address, isApproved }) => keys.setAddress(keyId, address, isApproved),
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

function describe(
  { ctx, settings, devices, keys, pairing, unlocks, catalogue }: Bridge,
  listener: Listener,
): SetupState {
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
    keys: keys.stored.all.map(({ id, name, level, lastSeenAt, addresses: approved }) => {
      const waiting = keys.waiting.get().flatMap(({ keyId, address }) => (keyId === id ? address : []))
      return { id, name, level, lastSeenAt, addresses: approved, waiting }
    }),
    keysFault: keys.stored.fault,
    hasEnvironmentKey: keys.hasEnvironmentKey,
    localApiUrl: `http://127.0.0.1:${settings.get().port}/v1`,
    workspaces: listWorkspaces(ctx),
    codeRequests: devices.all.flatMap(({ id: deviceId, name: deviceName }) => {
      const request = unlocks.requestOf(deviceId)
      if (!request) return []
      const { conversationId, subject, code } = request
      return [{ deviceId, deviceName, title: catalogue.titleOf(conversationId), subject, code }]
    }),
  }
}
