// A row for the host under test. At POST /probe/<name> it counts what the process holds, breaks its writes, or
// seeds its logs.
import { createHook } from 'node:async_hooks'
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { createServer } from 'node:net'
import process from 'node:process'
import { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import { setInterval } from 'node:timers'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const inject = ['webServer']

const HANDLES = { TCPSERVERWRAP: 'ports', PROCESSWRAP: 'processes', FSEVENTWRAP: 'watchers', STATWATCHER: 'watchers' }
/** The host's own timers come and go, so only those that are set from this code count. */
const OUR_CODE = /dsh-sidekick[\\/]dist|leakOneOfEach/

setFlagsFromString('--expose-gc')
const gc = runInNewContext('gc')

async function collectGarbage() {
  // Handles and buffers are let go a turn after their objects.
  for (let round = 0; round < 3; round++) await nextTurn(gc())
}

export function apply(ctx) {
  const actions = { ...census(ctx), ...sabotage(), ...seeding(ctx), memory }
  const handler = async (request, response) => {
    try {
      response.end(JSON.stringify((await actions[request.url.split('/').at(-1)](await json(request))) ?? null))
    } catch (error) {
      response.writeHead(500).end(error.stack)
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/probe', handler, auth: 'anonymous' }))
}

async function memory() {
  await collectGarbage()
  const { heapUsed, external } = process.memoryUsage()
  return (heapUsed + external) / 1e6
}

function census(ctx) {
  const resources = new Map()
  const plugins = []
  const kept = []
  const hook = createHook({
    init: (id, type, _trigger, { _repeat, _idleTimeout }) => {
      const isLasting = type === 'Timeout' && (_repeat || _idleTimeout >= 5000)
      const kind = isLasting && OUR_CODE.test(new Error().stack) ? 'timers' : HANDLES[type]
      if (kind) resources.set(id, kind)
    },
    destroy: (id) => resources.delete(id),
  })
  return {
    beginCounting: () => {
      Error.stackTraceLimit = 14
      hook.enable()
      ctx.on('internal/plugin', (fiber) => void (fiber.uid && plugins.push(new WeakRef(fiber))))
    },
    count: async () => {
      await collectGarbage()
      const counts = { ports: 0, processes: 0, watchers: 0, timers: 0 }
      for (const kind of resources.values()) counts[kind]++
      const { exact, prefixes, upgrades } = ctx.webServer
      return {
        ...counts,
        files: fs
          .readdirSync('/dev/fd')
          .filter((fd) => fs.statSync(`/dev/fd/${fd}`, { throwIfNoEntry: false })?.isFile()).length,
        listeners: Object.values(ctx.events._hooks).flat().length,
        routes: exact.size + prefixes.size + upgrades.size,
        // Whatever still holds a closure of a plugin that has stopped keeps that plugin in memory.
        plugins: plugins.filter((plugin) => plugin.deref()).length,
      }
    },
    leakOneOfEach: function leakOneOfEach() {
      kept.push(
        createServer().listen(0, '127.0.0.1').unref(),
        spawn(process.execPath, ['-e', 'process.stdin.resume()']),
        fs.watch(import.meta.filename).unref(),
        fs.openSync(import.meta.filename),
        setInterval(() => undefined, 60_000).unref(),
        ctx.on('session/event', () => undefined),
        ctx.webServer.register({ kind: 'exact', path: `/${randomUUID()}`, handler: () => undefined }),
        ctx.plugin({ apply: () => undefined }),
      )
    },
  }
}

function sabotage() {
  const real = { ...fs.promises }
  const frozen = []
  const replace = (functions) => {
    Object.assign(fs.promises, real, functions)
    syncBuiltinESMExports()
  }
  return {
    /** Writes to these files stop for good: half done, or done with their locks still held. */
    freezeWrites: ({ files, isHalfDone }) => {
      const freeze = (file) => new Promise(() => frozen.push(file))
      const rename = async (from, to) => {
        const file = files.find((each) => to === each || to.startsWith(`${each}/`))
        if (!file) return real.rename(from, to)
        const stats = await real.stat(from)
        if (!isHalfDone) await real.rename(from, to)
        else if (stats.isFile()) await real.truncate(from, stats.size >> 1)
        return freeze(file)
      }
      const appendFile = async (file, text, options) => {
        if (!files.includes(file)) return real.appendFile(file, text, options)
        await real.appendFile(file, isHalfDone ? text.slice(0, text.length >> 1) : text, options)
        return freeze(file)
      }
      replace({ rename, appendFile })
    },
    frozenWrites: () => frozen,
    /** As a read-only disk would. Modes do not bind root. Without a folder, all is writable again. */
    refuseWrites: ({ folder }) => {
      const refusal =
        (name) =>
        (path, ...rest) => {
          const isRefused = String(path).startsWith(folder) && (name !== 'mkdir' || !fs.existsSync(path))
          if (!isRefused) return real[name](path, ...rest)
          return Promise.reject(Object.assign(new Error('EROFS: read-only file system'), { code: 'EROFS' }))
        }
      const names = folder ? ['mkdir', 'writeFile', 'appendFile', 'rename'] : []
      replace(Object.fromEntries(names.map((name) => [name, refusal(name)])))
    },
  }
}

function seeding(ctx) {
  return {
    /** Stores copies of a conversation, each with its last turn played `repeats` times more. Gives their ids. */
    seedCopies: async ({ conversationId, copies, repeats }) => {
      const store = ctx.get('sessionPersistence')
      const { meta, events } = await store.inspect(conversationId)
      const [end, start] = events.filter(({ type }) => type === 'turn/end').reverse()
      const turn = events.slice(start.seq + 1, end.seq + 1)
      const more = Array.from({ length: repeats }, (_, index) =>
        turn.map((event) => later(event, index + 1, turn.length)),
      )
      const log = [...events.slice(0, end.seq + 1), ...more.flat()]
      const ids = Array.from({ length: copies }, () => `session-${randomUUID()}`)
      await Readable.from(ids).forEach((id) => store.create({ ...meta, id }).then(() => store.append(id, log)), {
        concurrency: 16,
      })
      return ids
    },
  }
}

function later(event, turns, eventsPerTurn) {
  const shifted = (seq) => seq + turns * eventsPerTurn
  const changes = {
    seq: shifted,
    sourceEventSeqs: (seqs) => seqs.map(shifted),
    turn: (number) => number + turns,
    id: (id) => `${id}-${turns}`,
  }
  return JSON.parse(JSON.stringify(event), (key, value) => (Object.hasOwn(changes, key) ? changes[key](value) : value))
}
