// Storing, listing, making and loading conversations.
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Agent } from './agent.js'
import { IS_LATER } from './packages.js'

const folder = join(process.env.DSH_HOME, 'sessions')
const notFound = (code, id) => Object.assign(new Error(`session "${id}" not found`), { code })
const last = (events, type) => events.findLast((event) => event.type === type)

export function addSessions(ctx) {
  const [store, agents, projections] = ['sessions', 'agents', 'sessionProjections'].map((name) => ctx.get(name))
  mkdirSync(folder, { recursive: true })
  const logOf = (session) => {
    const { header, inheritedEventCount } = session
    return { header, inheritedEventCount, events: session.snapshotEvents() }
  }
  ctx.on('session/flush', (session) => writeFileSync(join(folder, session.id), JSON.stringify(logOf(session))))
  const read = (id) => {
    if (store.get(id)) return logOf(store.get(id))
    if (!existsSync(join(folder, id))) throw notFound('SESSION_QUERY_SESSION_NOT_FOUND', id)
    return JSON.parse(readFileSync(join(folder, id), 'utf8'))
  }

  // It has `open` and no `inspect`: session/session-persistence in 0.1.5-rc.2
  ctx.provide('sessionPersistence', {})
  // session-query/src/observation.ts @0fbcdd4d
  ctx.provide('sessionQuery', { observeSession: async (id) => ({ ...read(id), [Symbol.dispose]: () => undefined }) })

  // api/session-controller/src/model-selection-projection.ts @eb0a43c7, and core/agent/src/types.ts @16ece345
  const project = (key, initial, apply) =>
    projections.register({ key, stateVersion: 1, stateSchema: { parse: (state) => state }, init: () => initial, apply })
  project('modelSelection', { pending: null }, (state, { type, data }) => {
    if (type === 'model/selection') return { pending: data }
    return type === 'request/header' && data.header.config.model === state.pending?.model ? { pending: null } : state
  })
  project('turnBoundary', { openTurnStartSeq: null }, (state, { type, seq }) =>
    type.startsWith('turn/') ? { openTurnStartSeq: type === 'turn/start' ? seq : null } : state,
  )

  const start = async (session) => {
    const nextModel = () =>
      projections.stateOf(session, 'modelSelection').pending ??
      session.requestHeader()?.config ??
      ctx.get('agentDefaultModel').currentSelection()
    const agent = new Agent(ctx, session, nextModel)
    const exits = [agents.enter(agent, undefined), store.enter(session)]
    store.announce(session)
    await agents.announce(agent, 'startup')
    await store.flush(session)
    const dispose = async () => {
      for (const exit of exits) exit()
      await agent.scope.dispose()
    }
    return { agent, dispose }
  }
  agents.setFactory({ createAgent: (_owner, { sessionId, ...options }) => start(store.prepare(sessionId, options)) })

  const loading = new Map()
  const resume = async (id) => {
    const { header: meta, events: seed, inheritedEventCount } = read(id)
    return start(store.prepare(id, { seed, meta, inheritedEventCount, eventState: 'detached' }))
  }
  // api/session-controller/src/agent.ts and commands.ts @f9c5dd23, list.ts @01f8ec78
  const controller = {
    async resolveAgent(id) {
      if (agents.get(id)) return { agent: agents.get(id) }
      if (!existsSync(join(folder, id))) return { error: notFound('session/not-found', id) }
      if (!loading.has(id))
        loading.set(
          id,
          resume(id).finally(() => loading.delete(id)),
        )
      return { agent: (await loading.get(id)).agent }
    },
    async create({ sessionId: wanted, workspaceId, cwd, agentPreset = 'standard' }) {
      // A later host passes over an id that is taken: agent.ts @032cd273
      const isTaken = wanted && existsSync(join(folder, wanted))
      if (isTaken && !IS_LATER) return { sessionId: (await controller.resolveAgent(wanted)).agent.id }
      const sessionId = wanted && !isTaken ? wanted : `session-${randomUUID()}`
      const workspace = ctx.get('workspaceRegistry').get(workspaceId)
      if (workspaceId && !workspace) throw notFound('workspace/not-found', workspaceId)
      const { agent } = await agents.create({ sessionId, meta: { cwd: workspace?.path ?? cwd, agentPreset } })
      const presets = ctx.get('permissionPresets')
      presets.set(agent.session, presets.defaultPreset)
      await workspace?.attachSession(sessionId)
      return { sessionId }
    },
    async rename({ sessionId, title }) {
      const { session } = (await controller.resolveAgent(sessionId)).agent
      session.append('session/title', { title })
      await store.flush(session)
    },
    async list(_request, signal) {
      signal.throwIfAborted()
      const items = readdirSync(folder).map((sessionId) => {
        const { header, events } = read(sessionId)
        const updatedAt = last(events, 'user/message')?.time ?? header.createdAt
        const [blank, running] = [!last(events, 'turn/start'), agents.get(sessionId)?.status === 'running']
        const values = { title: last(events, 'session/title')?.data.title ?? null }
        return { sessionId, updatedAt, blank, running, cwd: header.cwd, projections: { values } }
      })
      return { items: items.sort((a, b) => b.updatedAt - a.updatedAt) }
    },
    async prompt({ sessionId, content }) {
      const { agent } = await controller.resolveAgent(sessionId)
      if (!last(agent.session.snapshotEvents(), 'session/title'))
        await this.rename({ sessionId, title: content[0].text })
      agent.followup({ id: randomUUID(), role: 'user', content, source: { kind: 'user' } })
    },
    async selectModel({ sessionId, ...model }) {
      ;(await controller.resolveAgent(sessionId)).agent.session.append('model/selection', model)
      ctx.get('agentDefaultModel').saveSelection(model)
    },
  }
  ctx.provide('sessionController', controller)
}
