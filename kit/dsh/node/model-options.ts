import type { Context } from '../context.ts'
import { modelOfKey } from '../model-key.ts'
import { Models, type ModelConfig, type ModelListing, type ReasoningEfforts } from './models.ts'

export type ModelOption = ModelListing & ReasoningEfforts

/** Every model with the efforts that it takes. One that cannot say is offered without any. */
export async function listModelOptions(ctx: Context): Promise<ModelOption[]> {
  const models = new Models(ctx)
  const describe = async (listing: Omit<ModelOption, 'efforts'>): Promise<ModelOption> => ({
    ...listing,
    ...(await models.reasoning(listing).catch(() => ({ efforts: [] }))),
  })
  return Promise.all((await models.list()).map(describe))
}

/** The model that a plugin's settings name. Undefined where they leave the choice to the host. */
export async function modelOfSettings(
  ctx: Context,
  { model: key, reasoningEffort }: { model: string; reasoningEffort: string },
): Promise<ModelConfig | undefined> {
  if (!key && !reasoningEffort) return undefined
  const models = new Models(ctx)
  const base = key ? modelOfKey(key) : models.defaultModel()
  return models.resolve(reasoningEffort ? { ...base, reasoningEffort } : base)
}
