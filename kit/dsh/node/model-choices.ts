import { isDeepStrictEqual } from 'node:util'
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { findAgent, loadAgent, pendingIn } from './agents.ts'
import { pickedModel } from './conversations.ts'
import { lastEvent, onLogEvent, readLog } from './logs.ts'
import { imagesIn } from './messages.ts'
import { choiceIn, Models, type ModelConfig } from './models.ts'
import { rerouteRequests } from './reroute.ts'
import { sessionApi } from './session-api.ts'

interface Choice {
  chosen: ModelConfig
  /** The host's own pick when ours was made. If that changes, the user has picked again on the desktop. */
  replaces: ModelConfig
}

/** A model for one conversation. From its first request the choice is in the log, where the host takes it up by itself. */
export class ModelChoices {
  readonly #ctx: Context
  readonly #models: Models
  readonly #choices = new Map<string, Choice>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.#models = new Models(ctx)
    rerouteRequests(ctx, {
      forRequest: (id, hostPick) => this.#standingChoice(id, hostPick),
      forPersona: (id, namedModel) => {
        const choice = this.#choices.get(id)
        return namedModel === choice?.replaces.model ? choice?.chosen : undefined
      },
    })
    onLogEvent(ctx, ({ id }, { type, data }) => {
      if (type === 'request/header') void this.#dropIfTakenUp(id, data.header.config)
    })
  }

  /** The model of the conversation's next request. Does not load it. */
  async current(id: string): Promise<ModelConfig> {
    const picked = await pickedModel(this.#ctx, id)
    if (picked) return this.#standingChoice(id, picked) ?? picked
    return loggedModel(this.#ctx, id)
  }

  async choose(id: string, choice: ModelConfig): Promise<void> {
    const chosen = await this.#models.resolve(choice)
    const agent = await loadAgent(this.#ctx, id)
    const messages = [...agent.session.deriveMessages(), ...pendingIn(agent)]
    if (
      messages.some(({ content }) => imagesIn(content).length > 0) &&
      !(await this.#models.limits(chosen)).acceptsImages
    ) {
      throw new CodedError('needs-vision', `${chosen.model} cannot read the images in this conversation`)
    }
    await sessionApi(this.#ctx).replaceWaitingPick?.(agent, chosen)
    this.#choices.set(id, { chosen, replaces: (await pickedModel(this.#ctx, id)) ?? chosen })
  }

  /** A choice that stayed would take the desktop's next pick for the old one, if it is of the same model. Never rejects. */
  async #dropIfTakenUp(id: string, logged: ModelConfig): Promise<void> {
    const choice = this.#choices.get(id)
    if (!choice || !isSameModel(logged, choice.chosen)) return
    // The log cannot be used while it announces an event.
    await Promise.resolve()
    const picked = await pickedModel(this.#ctx, id).catch(() => undefined)
    const isTakenUp = picked && isDeepStrictEqual(choiceIn(picked), choiceIn(logged))
    if (isTakenUp && this.#choices.get(id) === choice) this.#choices.delete(id)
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

/** The model that the host has for the conversation. A choice of ours shows here from its first request. */
export async function currentModel(ctx: Context, id: string): Promise<ModelConfig> {
  return (await pickedModel(ctx, id)) ?? loggedModel(ctx, id)
}

async function loggedModel(ctx: Context, id: string): Promise<ModelConfig> {
  return lastEvent(await readLog(ctx, id), 'request/header')?.data.header.config ?? new Models(ctx).defaultModel()
}

/** The host fills in a missing effort when it makes a request, which is no new pick. */
function isSameModel(now: ModelConfig, before: ModelConfig): boolean {
  const hasSameEffort = before.reasoningEffort === undefined || now.reasoningEffort === before.reasoningEffort
  return now.provider === before.provider && now.model === before.model && hasSameEffort
}
