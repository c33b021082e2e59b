// The assistant's conversations, which are the host's own, in the assistant workspace.
import { mkdir } from 'node:fs/promises'
import type { Static } from 'typebox'
import { realPathOf } from '../../../kit/access/containment.ts'
import { CodedError } from '../../../kit/base/errors.ts'
import { Serial } from '../../../kit/base/serial.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import type { Handlers } from '../../../kit/chat/link/protocol.ts'
import { ASSEMBLER_SERVICE } from '../../../kit/contracts/assembler.ts'
import { guardrailsOf } from '../../../kit/contracts/guardrails.ts'
import { onServicesChange, type Context } from '../../../kit/dsh/context.ts'
import { CONVERSATION_TOPIC_PREFIX } from '../../../kit/dsh/conversation-topic.ts'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { listConversations } from '../../../kit/dsh/node/catalogue.ts'
import { createConversation } from '../../../kit/dsh/node/controls.ts'
import { conversationFeed } from '../../../kit/dsh/node/conversation-feed.ts'
import { readOlderTurns } from '../../../kit/dsh/node/history.ts'
import { readImage, storeImage } from '../../../kit/dsh/node/images.ts'
import { deliver, stopTurn } from '../../../kit/dsh/node/inbox.ts'
import { ModelChoices } from '../../../kit/dsh/node/model-choices.ts'
import { listModelOptions, modelOfSettings } from '../../../kit/dsh/node/model-options.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import { hostHome } from '../../../kit/dsh/node/process.ts'
import { readStepDetails } from '../../../kit/dsh/node/step-details.ts'
import { ensureWorkspace } from '../../../kit/dsh/node/workspaces.ts'
import { assistantFolder } from '../../../kit/store/state-folder.ts'
import { isAssistants, PLUGIN } from '../constants.ts'
import { assistantInputs, type AssistantApi } from '../protocol.ts'
import { assistantTopic, type AssistantState, type ModelsView } from '../state.ts'
import type { Host, Service } from './service.ts'

const SENDER = { id: PLUGIN, isLimited: false, entryPoint: 'floating' }
const LISTED = 50

export function chatService(host: Host): Service {
  const { ctx, settings, interactions } = host
  const describe = (): AssistantState => ({
    settings: settings.get(),
    hasMemory: ctx.get(ASSEMBLER_SERVICE) !== undefined,
    pending: interactions.pending.get().filter(({ conversationId }) => isAssistants(conversationId)),
  })
  const feed = new Feed(assistantTopic, describe())
  const update = (): void => {
    if (JSON.stringify(describe()) !== JSON.stringify(feed.state)) feed.push(describe())
  }
  for (const source of [settings, interactions.pending]) ctx.effect(() => source.subscribe(update))
  onServicesChange(ctx, update)

  const calls = chatCalls(host)
  return (hub) => [
    hub.publish(feed),
    hub.serve<AssistantApi>(PLUGIN, assistantInputs, calls),
    hub.publishOnDemand(CONVERSATION_TOPIC_PREFIX, (id, signal) => conversationFeed(ctx, id, signal)),
  ]
}

function chatCalls({ ctx, settings, interactions, saveSetting }: Host): Handlers<AssistantApi> {
  const modelChoices = new ModelChoices(ctx)
  const sending = new Serial()
  const folder = (): string => realPathOf(assistantFolder(hostHome(ctx)))

  const send = async ({
    conversationId,
    messageId,
    text,
    image,
    title,
  }: Static<typeof assistantInputs.send>): Promise<void> => {
    const models = new Models(ctx)
    const model = (await modelOfSettings(ctx, settings.get())) ?? models.defaultModel()
    if (image && !(await models.limits(model)).acceptsImages) {
      throw new CodedError('needs-vision', `${model.model} does not take images`)
    }
    const images = image ? [await storeImage(ctx, { ...image, data: Buffer.from(image.base64, 'base64') })] : []
    await mkdir(folder(), { recursive: true, mode: 0o700 })
    const workspaceId = await ensureWorkspace(ctx, folder(), title)
    await createConversation(ctx, conversationId, { workspaceId, permission: 'workspace-write', hasPlainTools: true })
    await modelChoices.choose(conversationId, model)
    await deliver(ctx, conversationId, { id: messageId, text, images, delivery: 'send' }, SENDER)
  }

  return {
    send: (message) => sending.run(() => send(message)),
    stop: ({ conversationId }) => stopTurn(ctx, conversationId),
    conversations: async () =>
      (await listConversations(ctx, folder())).filter(({ id }) => isAssistants(id)).slice(0, LISTED),
    older: ({ conversationId, before }) => readOlderTurns(ctx, conversationId, before),
    image: async ({ conversationId, id }) => {
      const { mediaType, data } = await readImage(ctx, conversationId, id)
      return { mediaType, base64: Buffer.from(data).toString('base64') }
    },
    models: () => modelsView(ctx),
    setModel: async ({ model, reasoningEffort }) => {
      await saveSetting('reasoningEffort', reasoningEffort)
      await saveSetting('model', model)
    },
    details: async ({ conversationId, ref }) => ({
      ...(await readStepDetails(ctx, conversationId, ref, () => Promise.resolve(undefined))),
      mayAllowAlways: guardrailsOf(ctx)?.mayAllowAlways(conversationId, ref),
    }),
    decide: async ({ interactionId, isAllowed, isForGood }) => {
      const approval = interactions.find(interactionId, 'approval')
      if (isAllowed && isForGood) await guardrailsOf(ctx)?.allowAlways(approval.conversationId, approval.ref ?? '')
      await interactions.decide(approval, isAllowed)
    },
    answer: ({ interactionId, answers }) => interactions.answer(interactions.find(interactionId, 'questions'), answers),
    dismiss: ({ interactionId }) => interactions.dismiss(interactions.find(interactionId, 'questions')),
  }
}

async function modelsView(ctx: Context): Promise<ModelsView> {
  const models = new Models(ctx)
  const options = (await listModelOptions(ctx)).map(async (option) => {
    const limits = await models.limits(option).catch(() => undefined)
    return { ...option, acceptsImages: limits?.acceptsImages ?? false }
  })
  return { options: await Promise.all(options), usual: modelKey(models.defaultModel()) }
}
