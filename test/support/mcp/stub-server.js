// An MCP server over stdio that can misbehave. Arguments: "silent", "app", or a JSON file of tools to list.
import { spawn } from 'node:child_process'
import { appendFileSync, readFileSync } from 'node:fs'
import process from 'node:process'
import { createInterface } from 'node:readline'
import { setInterval } from 'node:timers'

const PAGE_SIZE = 3
const [mode] = process.argv.slice(2)
const tool = (name, more) => ({ name, description: `The ${name} tool`, inputSchema: { type: 'object' }, ...more })
const text = (value) => ({ content: [{ type: 'text', text: String(value) }] })
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
const note = (pid) => process.env.STUB_PIDS && appendFileSync(process.env.STUB_PIDS, `${pid}\n`)
const never = () => new Promise(() => undefined)

const behaviours = {
  whoami: () => text(JSON.stringify({ pid: process.pid, cwd: process.cwd(), mode, env: process.env })),
  hang: never,
  crash: () => {
    if (process.env.STUB_DETACH) spawn('sleep', ['5'], { detached: true, stdio: 'inherit' })
    return process.stderr.write(`Out of cheese${process.env.STUB_SAY ?? ''}\n`, () => process.exit(3)) && never()
  },
  // A helper that would outlive us, and a timer that keeps us going after our input has closed.
  linger: () => {
    note(spawn('sleep', ['600'], { stdio: 'ignore' }).pid)
    process.on('SIGTERM', () => undefined)
    setInterval(() => undefined, 1000)
    return text('Lingering')
  },
  grow: () => {
    tools.push(tool('sprouted'))
    send({ method: 'notifications/tools/list_changed' })
    return text('Grown')
  },
}
const appTools = [
  tool('forecast', { _meta: { ui: { resourceUri: 'ui://forecast' } } }),
  tool('refresh', { _meta: { ui: { visibility: ['app'] } } }),
]
const usualTools = mode === 'app' ? appTools : Object.keys(behaviours).map((name) => tool(name))
const tools = mode?.endsWith('.json') ? JSON.parse(readFileSync(mode, 'utf8')) : usualTools

const methods = {
  initialize: ({ protocolVersion }) =>
    mode === 'silent'
      ? never()
      : { protocolVersion, capabilities: { tools: { listChanged: true } }, serverInfo: { name: 'stub', version: '1' } },
  'tools/list': ({ cursor = 0 } = {}) => {
    const end = Number(cursor) + Math.max(PAGE_SIZE, tools.length >> 2)
    return { tools: tools.slice(cursor, end), nextCursor: end < tools.length ? String(end) : undefined }
  },
  'tools/call': ({ name, arguments: given }) => behaviours[name]?.() ?? text(`${name} got ${JSON.stringify(given)}`),
  'resources/read': ({ uri }) => ({ contents: [{ uri, text: readFileSync(process.env.STUB_PAGE, 'utf8') }] }),
}

note(process.pid)
process.stdout.write('A greeting that is not MCP\n')
createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id !== undefined) send({ id, result: await methods[method](params) })
})
