import { modelOfKey } from '../../../kit/dsh/model-key.ts'
import { createConversation } from '../../../kit/dsh/node/controls.ts'
import { Models, type ModelConfig } from '../../../kit/dsh/node/models.ts'
import type { Bridge } from './bridge.ts'

/** Makes a conversation with the card's defaults, unless there is one with this id. */
export async function beginConversation(bridge: Bridge, conversationId: string, workspaceId: string): Promise<void> {
  const { ctx, settings, modelChoices } = bridge
  // Resolved first, so that a default that no longer exists leaves no conversation on another model.
  const model = await cardModel(bridge)
  const isNew = await createConversation(ctx, conversationId, { workspaceId, permission: settings.get().permission })
  if (isNew && model) await modelChoices.choose(conversationId, model)
}

/** The model that a new conversation would have. */
export async function startingModel(bridge: Bridge): Promise<ModelConfig> {
  return (await cardModel(bridge)) ?? new Models(bridge.ctx).defaultModel()
}

/** Undefined where the card leaves the choice to the host. */
async function cardModel({ ctx, settings }: Bridge): Promise<ModelConfig | undefined> {
  const { model: key, reasoningEffort } = settings.get()
  if (!key && !reasoningEffort) return undefined
  const models = new Models(ctx)
  const base = key ? modelOfKey(key) : models.defaultModel()
  return models.resolve(reasoningEffort ? { ...base, reasoningEffort } : base)
}
