import { CodedError } from '../../../../kit/base/errors.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { beforeEachStep } from '../../../../kit/dsh/node/assembly.ts'
import { Models, type ModelConfig } from '../../../../kit/dsh/node/models.ts'
import { rerouteRequests } from '../../../../kit/dsh/node/reroute.ts'
import { wordAmong } from '../../../../kit/store/hand-edited.ts'
import { MODES } from '../../constants.ts'
import type { Core } from '../core.ts'
import { setMode } from '../guardrails/modes.ts'
import { headlessChoices, type HeadlessChoices } from './choices.ts'

/** Gives a headless run its own mode and model. A wrong value fails the run before the model is asked. */
export function startHeadless(ctx: Context, core: Core): void {
  const choices = headlessChoices(ctx)
  if (!Object.values(choices).some(Boolean)) return
  let model: ModelConfig | undefined
  let isApplied = false
  rerouteRequests(ctx, { forRequest: () => model, forPersona: () => model })
  beforeEachStep(ctx, async (conversationId) => {
    if (isApplied) return false
    model = await chosenModel(new Models(ctx), choices)
    if (choices.mode) {
      const mode = wordAmong(MODES, choices.mode)
      if (!mode) throw notOneOf('DSH_SIDEKICK_MODE', choices.mode, MODES)
      await setMode(core, conversationId, mode)
    }
    return (isApplied = true)
  })
}

async function chosenModel(models: Models, { provider, model }: HeadlessChoices): Promise<ModelConfig | undefined> {
  if (!provider && !model) return undefined
  const usual = models.defaultModel()
  const listed = await models.list()
  const offered = listed.filter((listing) => listing.provider === (provider ?? usual.provider))
  if (provider && offered.length === 0) {
    throw notOneOf('DSH_SIDEKICK_PROVIDER', provider, [...new Set(listed.map((listing) => listing.provider))])
  }
  const fallback = offered.find((listing) => listing.model === usual.model) ?? offered[0]
  return models.resolve({ provider: provider ?? usual.provider, model: model ?? fallback?.model ?? usual.model })
}

function notOneOf(variable: string, given: string, known: readonly string[]): CodedError {
  return new CodedError('invalid', `${variable} is "${given}", and must be one of: ${known.join(', ')}`)
}
