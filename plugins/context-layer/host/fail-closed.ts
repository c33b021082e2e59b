import { CodedError } from '../../../kit/base/errors.ts'
import { guardrailsOf } from '../../../kit/contracts/guardrails.ts'
import { SUITE_SERVICE, type Suite } from '../../../kit/contracts/host-plugin.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { beforeEachStep } from '../../../kit/dsh/node/assembly.ts'
import { hostBooted } from '../../../kit/dsh/node/process.ts'
import { blockToolCalls } from '../../../kit/dsh/node/tool-gate.ts'
import { PLUGIN } from '../constants.ts'
import { headlessChoices } from './headless/choices.ts'

const NOT_RUNNING = `No tool can run, because Sidekick's guardrails are switched on and are not running. \
Tell the user: Settings, Sidekick shows why, and can switch ${PLUGIN} off.`

/** Runs whatever the switch says. No agent gets ahead of the plugin at boot, or goes on unguarded if it has failed. */
export function failClosed(ctx: Context): void {
  const suite = (): Suite | undefined => ctx.get(SUITE_SERVICE) as Suite | undefined
  let hasStarted = false
  const started = hostBooted(ctx)
    .then(() => suite()?.started)
    // A boot that fails is the host's to report.
    .catch(() => undefined)
    .then(() => (hasStarted = true))

  beforeEachStep(ctx, async () => {
    if (!hasStarted) return started
    if (Object.values(headlessChoices(ctx)).some(Boolean) && !suite()?.isOn(PLUGIN)) {
      throw new CodedError('switched-off', `The DSH_SIDEKICK_ variables need ${PLUGIN}, which is switched off`)
    }
    return false
  })
  blockToolCalls(ctx, () => (suite()?.isOn(PLUGIN) && !guardrailsOf(ctx) ? NOT_RUNNING : undefined))
}
