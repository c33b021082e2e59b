// MCP tools that stay out of the request. Ours are not even in the host's registry, which it copies at every step.
import { randomUUID } from 'node:crypto'
import type { TObject } from 'typebox'
import { CodedError } from '../../base/errors.ts'
import type { Cleanup, Context } from '../context.ts'
import { agentOf } from './agents.ts'
import { aroundAssembly, assemble, type Assembly, type AssemblyContext } from './assembly.ts'
import type { HostAgent, HostExecution, HostToolSchema } from './host-types.ts'
import type { StoredImage } from './images.ts'
import { serverOfTool } from './masks.ts'
import { OWN_SECTION } from './own-section.ts'
import { ownToolNames, registerOwnTool } from './own-tools.ts'
import { toCall, type Call } from './tool-calls.ts'
import { executeTool, toolSchemas, toolsOf, type NestedCall } from './tool-registry.ts'

export type ToolSchema = HostToolSchema

export interface ToolOutput {
  content: ({ type: 'text'; text: string } | StoredImage)[]
  structuredContent?: unknown
}

export interface Dispatcher {
  name: string
  description: string
  input: TObject
  /** The real tool and its arguments. */
  resolve: (given: unknown, call: Call) => Promise<{ name: string; input: unknown }>
  /** What the request is to list. `begun` is what this conversation's last one did. */
  direct: (conversationId: string, begun: ToolSchema[] | undefined) => Promise<ToolSchema[]>
  mayRun: (name: string) => boolean
  /** Runs a tool that the host does not have, once every guard has let it through. */
  run: (input: unknown, call: Call & { signal: AbortSignal; isByPage: boolean }) => Promise<ToolOutput>
}

const isMcp = ({ name }: { name: string }): boolean => serverOfTool(name) !== undefined
const SDK_SECTION = 'tools:sdk'
const PAGE_CALL = 'sidekick-page-'
const OUTPUT = {
  schema: { type: 'object', properties: { content: { type: 'array', items: {} }, structuredContent: {} } },
  render: (_: unknown, { content }: ToolOutput) => content,
}

export class McpToolBridge {
  readonly #ctx: Context
  /** Our stand-ins in the registry, each for as long as a call needs it. */
  readonly #lent = new Map<symbol, { agent: HostAgent; name: string; takeBack: Cleanup }>()
  #hostTools = new WeakMap<HostAgent, ToolSchema[]>()
  #isOwnChange = false
  #dispatcher: Dispatcher | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.on('tools/change', () => this.#isOwnChange || (this.#hostTools = new WeakMap()))
  }

  /** Those of the host's own MCP client. It is the same list until they change. */
  hostTools(conversationId: string): ToolSchema[] {
    const agent = agentOf(this.#ctx, conversationId)
    const isTheirs = (tool: ToolSchema): boolean => isMcp(tool) && !this.#loanOf(agent, tool.name)
    const tools = this.#hostTools.get(agent) ?? toolSchemas(this.#ctx, agent).filter(isTheirs)
    this.#hostTools.set(agent, tools)
    return tools
  }

  /** Outside any turn. Guards apply, and nobody can be asked. */
  async callForPage(conversationId: string, name: string, input: unknown): Promise<ToolOutput> {
    const agent = agentOf(this.#ctx, conversationId)
    const { signal } = new AbortController()
    const call = { callId: PAGE_CALL + randomUUID(), name, arguments: input, agent, parent: Symbol(), signal }
    return this.#execute(call, () => undefined)
  }

  start(dispatcher: Dispatcher): void {
    const ctx = this.#ctx
    this.#dispatcher = dispatcher
    const dispatch = async (given: unknown, outer: HostExecution): Promise<ToolOutput> => {
      const { name, input } = await dispatcher.resolve(given, toCall(ctx, outer))
      // Under the same id, so that an approval shows at the call that the user sees.
      const { callId, rootCallId, agent, token: parent, signal } = outer
      const call = { callId, rootCallId, name, arguments: input, agent, parent, signal }
      return this.#execute(call, (context) => outer.deferContext(context))
    }
    registerOwnTool(ctx, dispatcher, OUTPUT, dispatch)

    ctx.on('tools/pre-execute', (execution: HostExecution, next: () => unknown) => {
      this.#lend(execution)
      return next()
    })
    ctx.on('tools/result', ({ token }: HostExecution) => this.#takeBack(token))
    ctx.effect(() => () => [...this.#lent.keys()].forEach((token) => this.#takeBack(token)))

    aroundAssembly(ctx, async (context, next) => {
      const { agent, sidekickPurpose } = context
      const assembly = await next()
      const isOpen = assembly.sections.some(({ name }) => name === OWN_SECTION)
      if (sidekickPurpose === 'probe' || !isOpen || !ownToolNames(ctx, agent).has(dispatcher.name)) return assembly
      const tools = assembly.tools?.filter((tool) => !isMcp(tool))
      if (assembly.sections.some(({ name, text }) => name === SDK_SECTION && text)) {
        return { ...assembly, tools, sections: await this.#sectionsWithoutMcp(context, assembly) }
      }
      if (!tools) return assembly
      const last = agent.session.requestHeader()?.tools
      const begun = last?.some(({ name }) => name === dispatcher.name) ? last.filter(isMcp) : undefined
      return { ...assembly, tools: [...tools, ...(await dispatcher.direct(agent.id, begun))] }
    })
  }

  async #execute(call: NestedCall, onContext: (context: object) => void): Promise<ToolOutput> {
    // Some hosts look the tool up before any hook runs.
    const token = Symbol()
    this.#lend({ ...call, token })
    const outcome = await executeTool(this.#ctx, call).finally(() => this.#takeBack(token))
    outcome.additionalContexts?.forEach(onContext)
    if (outcome.isError) throw new CodedError('tool-failed', outcome.error.message)
    const { structuredContent } = outcome.value
    const content = outcome.content as ToolOutput['content']
    return { content, ...(structuredContent !== undefined && { structuredContent }) }
  }

  /** The `code` preset describes tools in the prompt. The host writes it at once, so nobody sees the restriction. */
  async #sectionsWithoutMcp(
    context: AssemblyContext & { agent: HostAgent },
    { sections }: Assembly,
  ): Promise<Assembly['sections']> {
    const deny = this.hostTools(context.agent.id).map(({ name }) => name)
    if (deny.length === 0) return sections
    const narrowed = await this.#quietly(() => {
      const lift = toolsOf(context.agent.ctx).restrict({ deny })
      const made = assemble(this.#ctx, { ...context, sidekickPurpose: 'probe' })
      void lift()
      return made
    })
    const shorter = narrowed.sections.find(({ name }) => name === SDK_SECTION)
    return sections.map((section) => (section.name === SDK_SECTION ? (shorter ?? section) : section))
  }

  /** For a tool that the model calls directly, the host looks it up only after its guards have run. */
  #lend({ token, agent, name }: Pick<HostExecution, 'token' | 'agent' | 'name'>): void {
    if (!agent || !this.#dispatcher?.mayRun(name)) return
    const { run } = this.#dispatcher
    const shared = this.#loanOf(agent, name)
    if (shared) return void this.#lent.set(token, shared)
    if (toolsOf(this.#ctx).get(name, agent)) return
    const execute = (input: unknown, execution: HostExecution): Promise<ToolOutput> => {
      const { signal, callId } = execution
      return run(input, { ...toCall(this.#ctx, execution), signal, isByPage: callId.startsWith(PAGE_CALL) })
    }
    const standIn = { name, description: '', parameters: { type: 'object' }, output: OUTPUT, execute }
    this.#lent.set(token, { agent, name, takeBack: this.#quietly(() => toolsOf(agent.ctx).register(standIn)) })
  }

  #takeBack(token: symbol): void {
    const loan = this.#lent.get(token)
    this.#lent.delete(token)
    if (loan && !this.#loanOf(loan.agent, loan.name)) void this.#quietly(loan.takeBack)
  }

  #loanOf(agent: HostAgent, name: string): { agent: HostAgent; name: string; takeBack: Cleanup } | undefined {
    return [...this.#lent.values()].find((loan) => loan.agent === agent && loan.name === name)
  }

  #quietly<Result>(change: () => Result): Result {
    this.#isOwnChange = true
    try {
      return change()
    } finally {
      this.#isOwnChange = false
    }
  }
}
