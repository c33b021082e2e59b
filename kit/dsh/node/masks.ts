// Hides tools, skills and commands from one conversation, by the host's own means, so that they also stop working.
import type { Cleanup, Context } from '../context.ts'
import { agentOf } from './agents.ts'
import type { HostAgent } from './host-types.ts'
import { toolSchemas } from './tool-registry.ts'

export interface Mask {
  kind: 'tool' | 'skill' | 'command'
  name: string
}

interface Registries {
  tools?: { restrict(filter: { deny: string[] }): Cleanup }
  skills?: { register(skill: object): Cleanup }
  commands?: { register(command: object): Cleanup }
}

/** The MCP server that a tool belongs to, if it does. */
export function serverOfTool(tool: string): string | undefined {
  return /^mcp__(.+?)__./.exec(tool)?.[1]
}

export function toolsOfServer(ctx: Context, server: string): string[] {
  const names = toolSchemas(ctx).map(({ name }) => name)
  return names.filter((name) => serverOfTool(name) === server)
}

export class Masks {
  readonly #ctx: Context
  readonly #refusal: () => string
  readonly #worn = new Map<HostAgent, Map<string, Cleanup>>()

  /** `refusal` is what a hidden command says instead. The host has no way to take one off its menu. */
  constructor(ctx: Context, refusal: () => string) {
    this.#ctx = ctx
    this.#refusal = refusal
    ctx.on('agent/disposed', ({ agent }: { agent: HostAgent }) => this.#worn.delete(agent))
    ctx.effect(() => () => {
      for (const agent of this.#worn.keys()) this.#wear(agent, [])
    })
  }

  /** Makes these the conversation's masks, and says whether that changed anything. */
  apply(conversationId: string, masks: Mask[]): boolean {
    return this.#wear(agentOf(this.#ctx, conversationId), masks)
  }

  #wear(agent: HostAgent, masks: Mask[]): boolean {
    const worn = this.#worn.get(agent) ?? new Map<string, Cleanup>()
    const wanted = new Map(masks.map((mask) => [`${mask.kind} ${mask.name}`, mask]))
    const dropped = [...worn].filter(([key]) => !wanted.has(key))
    for (const [key, takeOff] of dropped) {
      void takeOff()
      worn.delete(key)
    }
    const kept = worn.size
    for (const [key, mask] of wanted) {
      const takeOff = worn.has(key) ? undefined : this.#putOn(agent, mask)
      if (takeOff) worn.set(key, takeOff)
    }
    this.#worn.set(agent, worn)
    return dropped.length > 0 || worn.size > kept
  }

  /** What is registered on an agent's own context holds for that agent alone, and shadows the rest. */
  #putOn(agent: HostAgent, { kind, name }: Mask): Cleanup | undefined {
    const own = <Name extends keyof Registries>(service: Name): Registries[Name] =>
      agent.ctx.get(service) as Registries[Name]
    const description = this.#refusal()
    try {
      if (kind === 'tool') return own('tools')?.restrict({ deny: [name] })
      if (kind === 'command') {
        return own('commands')?.register({ name, description, handler: () => ({ kind: 'error', text: description }) })
      }
      const invocation = { modelInvocable: false, userInvocable: false }
      return own('skills')?.register({ name, description, content: description, source: 'runtime', invocation })
    } catch {
      // The host refuses a name that it does not know, such as a tool of a plugin that has been removed.
      return undefined
    }
  }
}
