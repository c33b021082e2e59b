import { createConversation } from '../../../kit/dsh/node/controls.ts'
import { modelOfSettings } from '../../../kit/dsh/node/model-options.ts'
import { Models, type ModelConfig } from '../../../kit/dsh/node/models.ts'
import type { Bridge } from './bridge.ts'

/** Makes a conversation with the card's defaults, unless there is one with this id. */
export async function beginConversation(bridge: Bridge, conversationId: string, workspaceId: string): Promise<void> {
  const { ctx, settings, modelChoices } = bridge
  // Resolved first, so that a default that no longer exists leaves no conversation on another model.
  const model = await modelOfSettings(ctx, settings.get())
  const isNew = await createConversation(ctx, conversationId, { workspaceId, permission: settings.get().permission })
  if (isNew && model) await modelChoices.choose(conversationId, model)
}

/** The model that a new conversation would have. */
export async function startingModel(bridge: Bridge): Promise<ModelConfig> {
  return (await modelOfSettings(bridge.ctx, bridge.settings.get())) ?? new Models(bridge.ctx).defaultModel()
}
