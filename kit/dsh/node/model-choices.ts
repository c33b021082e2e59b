import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { findAgent, loadAgent, pendingIn } from './agents.ts'
import { pickedModel } from './conversations.ts'
import type { HostAgent, HostBlock, HostCallConfig } from './host-types.ts'
import { lastEvent, readLog } from './logs.ts'
import { Models, type ModelConfig } from './models.ts'

interface Choice {
  chosen: ModelConfig
  /** The host's own pick when ours was made. If that changes, the user has picked again on the desktop. */
  replaces: ModelConfig
}

interface Assembly {
  variables: { provider?: string; model?: string }
}

/**
 * A model for one conversation. The host's own call for this also rewrites the user's default, so we change the
 * request instead. From the first such request the choice is in the log, where the host takes it up by itself.
 */
export class ModelChoices {
  readonly #ctx: Context
  readonly #models: Models
  readonly #choices = new Map<string, Choice>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.#models = new Models(ctx)
    const reroute = async ({ agent }: { agent: HostAgent }, next: () => Promise<HostCallConfig>): Promise<object> => {
      const proposed = await next()
      const chosen = this.#standingChoice(agent.id, proposed)
      // The old model's effort may not exist on the new one.
      const others = Object.fromEntries(Object.entries(proposed).filter(([option]) => option !== 'reasoningEffort'))
      return chosen ? { ...others, ...chosen } : proposed
    }
    // The persona names the model.
    const rename = async (
      _: unknown,
      { agent }: { agent?: HostAgent },
      next: () => Promise<Assembly>,
    ): Promise<object> => {
      const assembly = await next()
      const choice = this.#choices.get(agent?.id ?? '')
      if (!choice || assembly.variables.model !== choice.replaces.model) return assembly
      const { provider, model } = choice.chosen
      return { ...assembly, variables: { ...assembly.variables, provider, model } }
    }
    ctx.on('agent/request', reroute, { prepend: true })
    ctx.on('system-prompt/assemble', rename, { prepend: true })
  }

  /** The model of the conversation's next request. Does not load it. */
  async current(id: string): Promise<ModelConfig> {
    const picked = await pickedModel(this.#ctx, id)
    if (picked) return this.#standingChoice(id, picked) ?? picked
    const logged = lastEvent(await readLog(this.#ctx, id), 'request/header')
    return logged?.data.header.config ?? this.#models.defaultModel()
  }

  async choose(id: string, choice: ModelConfig): Promise<void> {
    const chosen = await this.#models.resolve(choice)
    const agent = await loadAgent(this.#ctx, id)
    const messages = [...agent.session.deriveMessages(), ...pendingIn(agent)]
    if (messages.some(({ content }) => hasImage(content)) && !(await this.#models.limits(chosen)).acceptsImages) {
      throw new CodedError('needs-vision', `${chosen.model} cannot read the images in this conversation`)
    }
    this.#choices.set(id, { chosen, replaces: (await pickedModel(this.#ctx, id)) ?? chosen })
  }

  #standingChoice(id: string, hostPick: ModelConfig): ModelConfig | undefined {
    const choice = this.#choices.get(id)
    // Until its first request a conversation follows the default, which a pick in any other conversation changes.
    const followsDefault = (): boolean =>
      !findAgent(this.#ctx, id)?.session.requestHeader() && isSameModel(hostPick, this.#models.defaultModel())
    if (choice && (isSameModel(hostPick, choice.replaces) || followsDefault())) return choice.chosen
    this.#choices.delete(id)
    return undefined
  }
}

/** The host fills in a missing effort when it makes a request, which is no new pick. */
function isSameModel(now: ModelConfig, before: ModelConfig): boolean {
  const hasSameEffort = before.reasoningEffort === undefined || now.reasoningEffort === before.reasoningEffort
  return now.provider === before.provider && now.model === before.model && hasSameEffort
}

function hasImage(blocks: HostBlock[]): boolean {
  return blocks.some((block) => block.type === 'image' || (block.type === 'tool-result' && hasImage(block.content)))
}
