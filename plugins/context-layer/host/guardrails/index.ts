import { GUARDRAILS_SERVICE, type GuardrailsService } from '../../../../kit/contracts/guardrails.ts'
import { reportFaults } from '../../../../kit/contracts/host-plugin.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { gateToolCalls } from '../../../../kit/dsh/node/tool-gate.ts'
import type { Core } from '../core.ts'
import { anchorsOf, judge } from './judge.ts'
import { hitsRead, namesTool } from './matching.ts'
import { Offers } from './offers.ts'

export function startGuardrails(ctx: Context, core: Core): void {
  const offers = new Offers(core.configs.rights)
  gateToolCalls(ctx, (call) => judge(core, offers, call))
  // The fault itself may quote a rule, and a rule may hold a secret.
  reportFaults(ctx, async () => {
    const { faults } = await core.configs.of(undefined)
    return { 'rules.json': faults.length > 0 ? 'cannot be read; /permissions says why' : undefined }
  })
  ctx.provide(GUARDRAILS_SERVICE, {
    mayAllowAlways: offers.has,
    allowAlways: offers.accept,
    deniedPaths: async (workspace, tool) => {
      const config = await core.configs.of(workspace)
      const denying = config.rules.flatMap(({ rules }) => rules).filter(({ effect }) => effect === 'deny')
      // These readers have nobody to ask while a file of rules is broken.
      const deniesAll = config.faults.length > 0 || denying.some((rule) => namesTool(rule, { tool, aspect: 'read' }))
      const anchors = anchorsOf(config, workspace)
      return (path) => deniesAll || denying.some((rule) => hitsRead(rule, path, anchors))
    },
  } satisfies GuardrailsService)
}
