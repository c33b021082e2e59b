import type { Context } from '../../../../kit/dsh/context.ts'
import { Models, type ModelConfig } from '../../../../kit/dsh/node/models.ts'

export const EFFORT_SCALE = ['none', 'off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']

/** The wanted effort, or else the next higher one on offer, or else the highest. Undefined for one off the scale. */
function nearestEffort(wanted: string, offered: string[]): string | undefined {
  const rank = EFFORT_SCALE.indexOf(wanted === 'off' ? 'none' : wanted)
  const known = EFFORT_SCALE.filter((effort) => offered.includes(effort))
  return rank < 0 ? undefined : (known.find((effort) => EFFORT_SCALE.indexOf(effort) >= rank) ?? known.at(-1))
}

export async function withEffort(ctx: Context, model: ModelConfig, wanted: string): Promise<ModelConfig> {
  const { efforts } = await new Models(ctx).reasoning(model)
  const reasoningEffort = nearestEffort(
    wanted,
    efforts.map(({ id }) => id),
  )
  return reasoningEffort === undefined ? model : { ...model, reasoningEffort }
}
