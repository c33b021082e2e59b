import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { guardrailsOf } from '../../../../kit/contracts/guardrails.ts'
import { COMPACT_COMMAND, listCommands } from '../../../../kit/dsh/node/commands.ts'
import * as controls from '../../../../kit/dsh/node/controls.ts'
import { forkConversation } from '../../../../kit/dsh/node/fork.ts'
import { readOlderTurns } from '../../../../kit/dsh/node/history.ts'
import * as inbox from '../../../../kit/dsh/node/inbox.ts'
import { listModelOptions } from '../../../../kit/dsh/node/model-options.ts'
import { readStepDetails } from '../../../../kit/dsh/node/step-details.ts'
import type { PanelApi } from '../../protocol.ts'
import type { Bridge } from '../bridge.ts'
import type { Rights } from '../devices/rights.ts'
import { browse, locate, readSmallText } from '../files/browse.ts'
import { answerCalls } from './answering.ts'
import { listingOf } from './listing.ts'
import { Sending } from './sending.ts'

/** Connects one device's calls to the host. Each call that could widen its rights goes through `rights`. */
export function panelCalls(bridge: Bridge, rights: Rights): Handlers<PanelApi> {
  const { ctx, settings, catalogue, interactions, modelChoices, files, presence, push } = bridge
  const sending = new Sending(bridge, rights)
  return {
    list: async ({ query, shown }) => {
      const active = [...catalogue.running.get(), ...interactions.pending.get().map((each) => each.conversationId)]
      return listingOf(await catalogue.byWorkspace(), { query, shown, active })
    },
    older: ({ conversationId, before }) => readOlderTurns(ctx, conversationId, before),
    details: async ({ conversationId, ref }) => ({
      ...(await readStepDetails(ctx, conversationId, ref, (path) => readSmallText(files, path))),
      mayAllowAlways: rights.isTrusted && guardrailsOf(ctx)?.mayAllowAlways(conversationId, ref),
    }),

    create: ({ conversationId, workspaceId }) => sending.create(conversationId, workspaceId),
    send: (outgoing) => sending.send(outgoing),
    editQueued: ({ conversationId: id, messageId, text }) =>
      inbox.editQueued(ctx, id, messageId, text, rights.senderIn(id)),
    removeQueued: ({ conversationId, messageId }) => inbox.removeQueued(ctx, conversationId, messageId),
    sendQueuedNow: ({ conversationId: id, messageId }) => inbox.sendQueuedNow(ctx, id, messageId, rights.senderIn(id)),
    stop: ({ conversationId: id }) => ({
      wasRunning: inbox.stopTurn(ctx, id),
      queued: inbox.queuedMessages(ctx, id).length,
    }),

    fork: async ({ conversationId: id, title }) => ({
      conversationId: await forkConversation(ctx, id, {
        title,
        isCompletedOnly: true,
        permission: settings.get().permission,
      }),
    }),
    rename: ({ conversationId, title }) => controls.renameConversation(ctx, conversationId, title),
    load: ({ conversationId }) => controls.loadConversation(ctx, conversationId),
    options: async ({ conversationId: id }) => ({
      model: await modelChoices.current(id),
      models: await listModelOptions(ctx),
      live: controls.inspect(ctx, id),
    }),
    chooseModel: ({ conversationId, provider, model, reasoningEffort }) =>
      modelChoices.choose(conversationId, { provider, model, reasoningEffort }),
    setPermission: ({ conversationId, permission }) => {
      rights.requireTrust(conversationId)
      return controls.setPermission(ctx, conversationId, permission)
    },
    setPlanning: ({ conversationId, isPlanning }) => {
      // Leaving plan mode tells the agent to go ahead, just as approving its plan does.
      if (!isPlanning) rights.requireTrust(conversationId)
      return controls.setPlanning(ctx, conversationId, isPlanning)
    },
    commands: ({ conversationId }) => listCommands(ctx, conversationId),
    compact: ({ conversationId }) => sending.startCommand(conversationId, COMPACT_COMMAND),

    ...answerCalls(bridge, rights),

    browse: ({ path }) => browse(files, path),
    existing: ({ paths }) => Promise.all(paths.map((path) => locate(files, path).then(Boolean, () => false))),

    pushKey: () => push.publicKey(),
    setPush: ({ subscription }) => push.subscribe(rights.deviceId, subscription),
    shows: ({ conversationId }) => presence.note(rights.deviceId, conversationId),
  }
}
