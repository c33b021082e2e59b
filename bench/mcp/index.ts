// The same servers in our mcp.json, and as rows of the host's own MCP client.
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { hostRow, isRunning, mcpCall, realServer, stubServer, toolSearch } from '../../test/support/mcp/servers.ts'
import type { StdioEntry } from '../../test/support/mcp/servers.ts'
import { Rig } from '../../test/support/rig.ts'
import type { Step } from '../../test/support/scripted-model.ts'
import { timeBoot } from '../boot.ts'
import { median, type Row } from '../report.ts'

type Entries = Record<string, StdioEntry>

interface Pair {
  ours: Rig
  host: Rig
}

export async function measureMcp(dataFolder: string | undefined, rounds: number): Promise<Row[]> {
  const pair = { ours: await Rig.start(), host: await Rig.start({ suite: false }) }
  try {
    return [
      ...(dataFolder ? [await measureGrowth(pair, dataFolder)] : []),
      ...(await measureCalls(pair, rounds * 3)),
      ...(await measureRest(pair, rounds * 3)),
    ]
  } finally {
    await Promise.all([pair.ours.close(), pair.host.close()])
  }
}

/** Resolves to the patch that gives the servers to the host's client. */
async function configure({ ours, host }: Pair, entries: Entries): Promise<string> {
  const patch = join(host.folder, 'servers.yml')
  const rows = Object.entries(entries).map(([name, entry]) => hostRow(name, entry))
  await host.writeFiles({ [patch]: JSON.stringify([{ insert: rows }]) })
  await ours.setServers(entries)
  return patch
}

async function firstRequestBytes(rig: Rig): Promise<number> {
  const id = await rig.newConversation()
  return Buffer.byteLength(JSON.stringify((await rig.model.requestAfter(() => rig.turn(id, 'Hello'))).body))
}

/** Over the stock host, so ours includes all that context-layer adds. */
async function measureGrowth(pair: Pair, dataFolder: string): Promise<Row> {
  const tools = JSON.parse(await readFile(join(dataFolder, 'mcp-tools.json'), 'utf8')) as { server: string }[]
  const entries: Entries = {}
  for (const server of new Set(tools.map((tool) => tool.server))) {
    const name = server.replace(/[^\w-]+/g, '-').slice(-32)
    const file = join(pair.ours.folder, `${name}.json`)
    await pair.ours.writeFiles({ [file]: JSON.stringify(tools.filter((tool) => tool.server === server)) })
    entries[name] = stubServer(file)
  }
  const stock = await firstRequestBytes(pair.host)
  await pair.host.host.reboot({ patch: await configure(pair, entries) })
  const baseline = (await firstRequestBytes(pair.host)) - stock
  await pair.host.host.stop()
  await pair.ours.turn(await pair.ours.newConversation(), 'Learn the tools', toolSearch('weather'))
  const ours = (await firstRequestBytes(pair.ours)) - stock
  const name = `Request growth with ${tools.length} tools of ${Object.keys(entries).length} servers`
  return {
    name,
    unit: 'KB',
    ours: ours / 1000,
    baseline: baseline / 1000,
    target: { text: 'under 4 KB', met: ours < 4000 },
  }
}

/** From one model request to the next, with one call between them. */
async function measureCalls(pair: Pair, rounds: number): Promise<Row[]> {
  const patch = await configure(pair, { everything: realServer('everything'), memory: realServer('memory') })
  await Promise.all([pair.ours.restart(), pair.host.host.reboot({ patch })])
  const gaps = async (rig: Rig, call: Step): Promise<number[]> => {
    rig.model.reset()
    await rig.turn(await rig.newConversation(), 'Go', ...Array<Step>(rounds + 1).fill(call))
    const times = rig.model.requests.map(({ receivedAt }) => receivedAt)
    return times.slice(1).map((time, index) => time - (times[index] ?? 0))
  }
  const input = { a: 3, b: 4 }
  const [oursFirst = 0, ...ours] = await gaps(pair.ours, mcpCall('everything__get-sum', input))
  const [hostFirst = 0, ...host] = await gaps(pair.host, { tool: 'mcp__everything__get-sum', input })
  return [
    { name: 'A step with a call', unit: 'ms', ours: median(ours), baseline: median(host) },
    { name: 'The first, which starts our server', unit: 'ms', ours: oursFirst, baseline: hostFirst },
  ]
}

/** The host's client waits a minute for the silent server, so it gets one round. */
async function measureRest(pair: Pair, rounds: number): Promise<Row[]> {
  const { ours, host } = pair
  const pids = join(ours.folder, 'pids')
  const stub = (...args: string[]): StdioEntry => Object.assign(stubServer(...args), { env: { STUB_PIDS: pids } })
  const entries = Object.fromEntries(
    Array.from({ length: 20 }, (_, index) => [`s${index}`, index ? stub() : stub('silent')]),
  )
  const running = async (): Promise<number> =>
    (await readFile(pids, 'utf8').catch(() => '')).split('\n').filter((pid) => pid && isRunning(Number(pid))).length
  await Promise.all([ours.host.stop(), host.host.stop()])

  const added: number[] = []
  for (let round = 0; round < rounds; round++) {
    await ours.setServers({})
    const without = await timeBoot(ours)
    await ours.setServers(entries)
    added.push((await timeBoot(ours)) - without)
  }
  await ours.host.boot()
  await ours.turn(await ours.newConversation(), 'Hello')
  const oursRunning = await running()
  await rm(pids, { force: true })

  const stock = await timeBoot(host)
  const start = performance.now()
  await host.host.boot({ patch: await configure(pair, entries) })
  const [boot, baseline] = [median(added), performance.now() - start - stock]
  return [
    {
      name: 'Boot added by 20 servers, one silent',
      unit: 'ms',
      ours: boot,
      baseline,
      target: { text: 'under 50 ms', met: boot < 50 },
    },
    {
      name: 'At rest',
      unit: 'processes',
      ours: oursRunning,
      baseline: await running(),
      target: { text: '0', met: oursRunning === 0 },
    },
  ]
}
