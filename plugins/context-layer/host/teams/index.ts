import { messageOf } from '../../../../kit/base/errors.ts'
import { reportFaults } from '../../../../kit/contracts/host-plugin.ts'
import { TOOLBOX_SERVICE, type ToolboxService } from '../../../../kit/contracts/toolbox.ts'
import { missingServices, mountChild, type Context } from '../../../../kit/dsh/context.ts'
import { bindMembers, MEMBER_SERVICES } from '../../../../kit/dsh/node/members.ts'
import type { Core } from '../core.ts'
import { teamLayer } from './roles.ts'
import { supervise } from './supervisor.ts'
import { Teams } from './teams.ts'
import { teamToolset } from './tools.ts'

/** A headless host cannot make conversations, and so has no teams. */
export async function startTeams(parent: Context, core: Core): Promise<void> {
  const start = (ctx: Context): void => {
    const teams = new Teams(core)
    bindMembers(ctx)
    supervise(ctx, core, teams)
    ctx.effect(() => core.assembler.addLayer(teamLayer(teams)))
    ctx.effect(() => (ctx.get(TOOLBOX_SERVICE) as ToolboxService).add(teamToolset(core, teams)))
    ctx.effect(() => {
      core.teams = teams
      return () => {
        teams.hasEnded = true
        core.teams = undefined
      }
    })
  }
  const onError = (error: unknown): void => core.noteFault('teams', messageOf(error))
  const needs = [TOOLBOX_SERVICE, ...MEMBER_SERVICES]
  reportFaults(parent, () => {
    const missing = missingServices(parent, needs)
    return missing.length > 0 ? { teams: `cannot run without ${missing.join(', ')}` } : {}
  })
  await mountChild(parent, { name: 'teams', needs, start, onError }).settled
}
