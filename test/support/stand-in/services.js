// The small services of packages that are not published.
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { IS_0_1_5, IS_LATER } from './packages.js'

const home = process.env.DSH_HOME

export function addServices(ctx) {
  ctx.provide('dshHomePath', () => home)
  ctx.provide('workspaceRegistry', workspaceRegistry(ctx))
  ctx.provide('commands', commands())

  const secrets = new Map()
  ctx.provide('credentials', {
    resolve: async (name) => secrets.get(name),
    set: async (name, value) => void secrets.set(name, { value }),
  })

  // interaction/permission-presets/src/index.ts @5e7206f6
  ctx.provide('permissionPresets', {
    names: ['read-only', 'workspace-write', 'danger-full-access'],
    defaultPreset: 'workspace-write',
    set: (session, mode) => void session.append('sandbox/mode', { mode }),
  })

  // preset/agent-presets/src/index.ts @fac0bd08, then preset/agent-preset-registry/src/index.ts @eb0a43c7
  const lease = { key: {}, [Symbol.asyncDispose]: async () => undefined }
  const scope = IS_0_1_5 ? { standingKeyFor: async () => lease.key } : { acquireScope: async () => lease }
  ctx.provide('agentPresets', { serviceFor: (_agent, name) => ctx.get(name), ...scope })

  // Each conversation has one job, which only its owner sees.
  // jobs/jobs-local/src/index.ts @fac0bd08, then jobs/jobs/src/index.ts @eb0a43c7
  const jobsOf = (owner) =>
    typeof owner === 'string' ? [{ id: 'job-1', kind: 'bash', label: 'a job', status: 'completed' }] : []
  ctx.provide('jobs', IS_0_1_5 ? { list: (agent) => jobsOf(agent.id) } : { list: jobsOf, readAt: () => '' })

  // attachment/attachment/src/index.ts @11c02855
  const images = new Map()
  ctx.provide('attachments', {
    imageLimits: { maxImageBytes: 1e6, mediaTypes: ['image/png'] },
    saveImage: async ({ data, mediaType }) => {
      const ref = { attachmentId: randomUUID(), mediaType, bytes: data.length }
      images.set(ref.attachmentId, data)
      return ref
    },
    readImage: async (ref) => ({ ref, data: images.get(ref.attachmentId) }),
  })

  // session/working-directory/src/index.ts @014d02b9
  const moved = new WeakMap()
  const get = (session) => moved.get(session) ?? session.header.cwd
  if (IS_LATER) ctx.provide('workingDirectory', { get, move: (session, folder) => moved.set(session, folder) })
}

/** workspace/workspace/src/index.ts @032cd273 */
function workspaceRegistry(ctx) {
  const file = join(home, 'workspaces.json')
  const save = () => {
    writeFileSync(file, JSON.stringify(workspaces))
    ctx.emit('domain/changed', { domain: 'workspace' })
  }
  const open = (stored) => ({
    ...stored,
    async attachSession(id) {
      this.sessionIds.push(id)
      save()
    },
  })
  const workspaces = (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : []).map(open)
  return {
    archivedSessionIds: [],
    list: () => workspaces,
    get: (wanted) => workspaces.find(({ id }) => id === wanted),
    create: async (path, title = 'project') => {
      workspaces.unshift(open({ id: randomUUID(), path, title, sessionIds: [] }))
      save()
      return workspaces[0]
    },
  }
}

/** interaction/commands/src/index.ts @5321813d */
function commands() {
  const known = new Map()
  return {
    register: (command) => {
      known.set(command.name, command)
      return () => known.delete(command.name)
    },
    list: () => [...known.values()],
    execute: async (agent, line, attachments, signal) => {
      const [, name, rawInput] = /^\/(\S+)([^]*)$/.exec(line)
      if (!known.has(name)) return undefined
      agent.session.append('command/run', { name, args: rawInput })
      const result = await known.get(name).handler({ agent, rawInput, attachments, signal })
      agent.session.append('command/done', result)
      return { result }
    },
  }
}
