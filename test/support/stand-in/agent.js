// The order of a turn's events and hooks: core/agent-loop/src/agent.ts @eb0a43c7
import { isDeepStrictEqual } from 'node:util'
import { Inbox } from './inbox.js'
import { agents, IS_LATER, llm, prompts, scopes } from './packages.js'

const APPEND = { surfaceOp: 'append' }

export class Agent {
  status = 'idle'
  #root
  #events
  #turn = new AbortController()
  #isWanted = false

  /** `nextModel` is the session controller's say in a request. */
  constructor(root, session, nextModel) {
    this.#root = root
    this.#events = agents.agentEvents(root, this)
    this.scope = scopes.createScope(root, this)
    Object.assign(this, { id: session.id, session, ctx: this.scope.ctx, inbox: new Inbox(session, this.#events) })
    this.nextModel = nextModel
    // core/agent/src/model-selection.ts @16ece345
    if (IS_LATER) this.model = { current: nextModel, select: (model) => void session.append('model/selection', model) }
    else
      agents.installModelSelection(this.ctx, {
        get current() {
          return nextModel()
        },
      })
  }

  followup(message) {
    this.inbox.append('next-turn', message)
    this.#wake()
  }

  steer(message) {
    this.inject(message)
    this.#wake()
  }

  inject(message) {
    this.inbox.append('next-step', message)
  }

  cancel(cause, { keepInbox } = {}) {
    for (const { id } of keepInbox ? [] : [...this.inbox.nextStep, ...this.inbox.nextTurn]) this.inbox.remove(id)
    this.#isWanted = false
    this.#turn.abort(cause)
  }

  #wake() {
    this.#isWanted = true
    if (this.status === 'idle') void this.#drive()
  }

  async #drive() {
    this.#events.emit('agent/status', { status: (this.status = 'running') })
    while (this.#isWanted && this.inbox.nextTurn.length + this.inbox.nextStep.length > 0) {
      const turn = this.session.snapshotEvents().filter(({ type }) => type === 'turn/start').length + 1
      const { signal } = (this.#turn = new AbortController())
      this.session.append('turn/start', { turn })
      const reason = await this.#steps(turn, signal).catch((error) => {
        if (signal.aborted) return { kind: 'aborted', reason: { kind: signal.reason.kind } }
        this.#isWanted = false
        return { kind: 'error', error: error.failure ?? { code: 'UNKNOWN', message: error.stack } }
      })
      this.session.append('turn/end', { turn, reason })
      await this.#root.get('sessions').flush(this.session)
    }
    this.#events.emit('agent/status', { status: (this.status = 'idle') })
  }

  async #steps(turn, signal) {
    for (let step = 1; ; step++) {
      signal.throwIfAborted()
      const at = { turn, step }
      const messages = this.inbox.claim(step === 1, turn)
      const model = this.nextModel()
      // core/system-prompt/src/index.ts @74cf97c2
      const settled = IS_LATER ? this.#root.get('tools').settle(this) : undefined
      const assembly = await this.#root.get('systemPrompt').assemble(agents.assembleContextFor(this, signal))
      const entering = () => Promise.resolve({ kind: 'enter', messages })
      const decision = await this.#events.waterfall('agent/pre-step', { messages, ...at, signal }, entering)
      if (decision.kind === 'reject') return { kind: 'blocked' }
      this.session.append('step/start', at)
      try {
        const config = await this.#events.waterfall('agent/request', { ...at, signal }, () => Promise.resolve(model))
        if (IS_LATER && !isDeepStrictEqual(config, model)) throw new Error('agent/request must not change the model')
        this.#logPrompt(at, assembly)
        for (const message of decision.messages) this.session.append('user/message', message, APPEND)
        const reply = await this.#request(at, config, settled ?? assembly.tools, signal)
        const calls = reply.content.filter(({ type }) => type === 'tool-call')
        for (const call of calls) await this.#runTool(at, call, signal)
        if (calls.length === 0 && this.inbox.nextStep.length === 0) return { kind: 'completed' }
      } finally {
        this.session.append('step/end', at)
      }
    }
  }

  /** Later hosts log a block for each section that has changed, with its order (llm/llm/src/message.ts @ace8d03a). */
  #logPrompt(at, assembly) {
    const logged = this.session.deriveMessages().filter(({ role }) => role === 'system')
    const whole = llm.createSystemMessage(prompts.renderPrompt(assembly), 'stand-in')
    if (!IS_LATER) {
      if (isDeepStrictEqual(logged.at(-1)?.content, whole.content)) return
      return void this.session.append('system/message', { ...at, message: whole }, APPEND)
    }
    const known = logged.flatMap(({ content }) => content.map(({ text }) => text))
    const changed = assembly.sections
      .map((section) => ({ ...section, text: prompts.renderPrompt({ ...assembly, sections: [section] }) }))
      .filter(({ text }) => text !== '' && !known.includes(text))
    const sections = changed.map(({ name, order }, contentIndex) => ({ name, state: 'active', order, contentIndex }))
    const content = changed.map(({ text }) => ({ type: 'text', text }))
    const message = { ...whole, content, source: { ...whole.source, sections } }
    if (changed.length > 0) this.session.append('system/message', { ...at, message }, APPEND)
  }

  /** Tokens are announced, and only the whole reply is logged. */
  async #request(at, proposed, tools, signal) {
    const { session } = this
    const config = await this.#root.get('llm').resolveCallConfig(proposed)
    const header = { config, tools }
    if (!isDeepStrictEqual(session.requestHeader(), header))
      session.append('request/header', { header, reason: 'change' })
    const request = {
      ...config,
      tools,
      messages: session.deriveMessages(),
      toolHistory: session.toolHistory?.(),
      signal,
    }
    const announce = (frame) => this.#events.emit('agent/assistant-stream', { frame })
    const reply = new llm.BlockAssembler()
    announce({ type: 'start', ...at })
    try {
      for await (const chunk of this.#root.get('llm').stream(request)) {
        reply.push(chunk)
        announce({ type: 'chunk', chunk })
      }
      const { failure } = reply.finish
      const content = signal.aborted ? reply.interruptedBlocks() : reply.blocks()
      if (failure && !signal.aborted) throw new llm.LlmError(failure.message, failure.code)
      const message = llm.createAssistantMessage({
        content,
        source: { provider: config.provider, model: config.model },
      })
      const usage = reply.usage && { usage: reply.usage }
      if (content.length > 0) session.append('assistant/message', { ...at, message, stream: [], ...usage }, APPEND)
      signal.throwIfAborted()
      return message
    } finally {
      announce({ type: 'end' })
    }
  }

  async #runTool(at, { id: callId, name, arguments: input }, signal) {
    this.session.append('tool/call', { ...at, callId, name, arguments: input })
    const tools = this.#root.get('tools')
    const call = { callId, name, arguments: JSON.parse(input), agent: this, signal }
    const {
      content,
      isError,
      additionalContexts = [],
    } = await (IS_LATER ? tools.executeOne(call) : tools.execute(call))
    this.session.append(
      'tool/result',
      { ...at, message: llm.createToolResultMessage({ callId, content, isError }) },
      APPEND,
    )
    for (const context of additionalContexts) this.inject(context)
  }
}
