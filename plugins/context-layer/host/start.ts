import { messageOf } from '../../../kit/base/errors.ts'
import type { Observable } from '../../../kit/base/observable.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { reportFaults } from '../../../kit/contracts/host-plugin.ts'
import { mountChild, type Context } from '../../../kit/dsh/context.ts'
import type { ContextSettings } from '../settings.ts'
import { startAssembler } from './assembler/index.ts'
import { startCommands } from './commands/index.ts'
import { Core } from './core.ts'
import { startEditDiffs } from './edit-diffs.ts'
import { startGuardrails } from './guardrails/index.ts'
import { startHeadless } from './headless/index.ts'
import { startMcp } from './mcp/index.ts'
import { startMemory } from './memory/index.ts'
import { startPackages } from './packages/index.ts'
import { startPanel } from './panel/index.ts'
import { startSkills } from './skills/index.ts'
import { startSwitches } from './switches.ts'
import { startTeams } from './teams/index.ts'

/** Each feature is a child plugin, and fails alone. */
export async function startContextLayer(ctx: Context, hub: Hub, settings: Observable<ContextSettings>): Promise<void> {
  const lifetime = new AbortController()
  ctx.effect(() => () => lifetime.abort())
  const core = new Core(ctx, settings, lifetime.signal)
  reportFaults(ctx, () => core.state.get().faults)
  const features: Record<string, (ctx: Context, core: Core) => void | Promise<void>> = {
    guardrails: startGuardrails,
    assembler: startAssembler,
    memory: startMemory,
    packages: startPackages,
    skills: startSkills,
    mcp: startMcp,
    teams: startTeams,
    switches: startSwitches,
    'edit-diffs': startEditDiffs,
    headless: startHeadless,
    commands: startCommands,
    panel: (panelCtx) => startPanel(panelCtx, core, hub),
  }
  for (const [name, start] of Object.entries(features)) {
    const onError = (error: unknown): void => core.noteFault(name, messageOf(error))
    await mountChild(ctx, { name, start: (child) => start(child, core), onError }).settled
  }
}
