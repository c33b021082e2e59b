import type { Context } from '../../../kit/dsh/context.ts'
import { beforeEachStep } from '../../../kit/dsh/node/assembly.ts'
import { isLoaded, loadedConversations, onConversationLoaded } from '../../../kit/dsh/node/controls.ts'
import { Masks, toolsOfServer, type Mask } from '../../../kit/dsh/node/masks.ts'
import { switchedOff } from './config/conversation-choices.ts'
import type { Core } from './core.ts'
import { report } from './log.ts'
import { MEMORY_TOOLS } from './memory/tools.ts'

const SWITCHED_OFF = { en: 'Switched off in this conversation', zh: '已在此对话中关闭' }

/** Takes from each conversation the tools, skills and commands that are switched off there. */
export function startSwitches(ctx: Context, core: Core): void {
  const masks = new Masks(ctx, () => core.textsOf(SWITCHED_OFF))
  const apply = async (conversationId: string): Promise<boolean> => {
    if (!isLoaded(ctx, conversationId)) return false
    const { choices } = await core.situationOf(conversationId)
    const named = (kind: Mask['kind'], names: readonly string[]): Mask[] => names.map((name) => ({ kind, name }))
    const tools = [
      ...switchedOff(choices, 'tool'),
      ...switchedOff(choices, 'server').flatMap((server) => toolsOfServer(ctx, server)),
      // Not the project's setting, which a pull can change, and the cached prefix with it.
      ...(core.settings.get().memory ? [] : MEMORY_TOOLS),
    ]
    const others = (['skill', 'command'] as const).flatMap((kind) => named(kind, switchedOff(choices, kind)))
    return isLoaded(ctx, conversationId) && masks.apply(conversationId, [...named('tool', tools), ...others])
  }
  // A command runs without a step, so its switch cannot wait for one.
  const applySoon = (conversationId: string): void => void apply(conversationId).catch(report)
  const applyToAll = (): void => loadedConversations(ctx).forEach(applySoon)
  beforeEachStep(ctx, apply)
  onConversationLoaded(ctx, applySoon)
  ctx.effect(() => core.state.subscribe(applyToAll))
  applyToAll()
}
