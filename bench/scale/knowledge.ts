import { join } from 'node:path'
import { mcpCall, stubServer, toolSearch, type StdioEntry } from '../../test/support/mcp/servers.ts'
import { toolResults } from '../../test/support/requests.ts'
import type { Rig } from '../../test/support/rig.ts'
import type { RecordedRequest, Step } from '../../test/support/scripted-model.ts'
import { addFactsAndRules } from '../context/facts-and-rules.ts'
import { measureRecall, timeCalls, timeSteps } from '../context/steps.ts'
import { addStopwatch } from '../context/stopwatch.ts'
import { prose } from '../prose.ts'
import { size, time, type Figure, type Stage } from './figure.ts'

const TOOLS = 500
const SERVERS = 10
const FACTS = 10_000
const RULES = 200

async function newChat(rig: Rig): Promise<[id: string, first: RecordedRequest]> {
  const id = await rig.newConversation()
  return [id, await rig.model.requestAfter(() => rig.turn(id, 'Hello'))]
}

function expectResult({ model }: Rig, pattern: RegExp): void {
  const [result = ''] = model.requests.slice(-1).flatMap(toolResults)
  if (!pattern.test(result)) throw new Error(`A call has failed: ${result}`)
}

export async function manyTools({ rig, factor, rounds }: Stage): Promise<Figure[]> {
  const label = `${TOOLS} tools`
  await addStopwatch(rig)
  const servers: Record<string, StdioEntry> = {}
  for (let server = 0; server < SERVERS; server++) {
    const tools = Array.from({ length: (TOOLS * factor) / SERVERS }, (_, index) => ({
      name: `tool_${index}`,
      description: prose(40, server * 10_000 + index),
      inputSchema: { type: 'object', properties: { text: { type: 'string', description: prose(10, -index) } } },
    }))
    const file = join(rig.folder, `tools-${server}.json`)
    await rig.writeFiles({ [file]: JSON.stringify(tools) })
    servers[`server${server}`] = stubServer(file)
  }
  await rig.setServers(servers)
  const learning = await timeCalls(rig, await rig.newConversation(), [toolSearch('cache')])
  const [id, { body }] = await newChat(rig)
  const each = (step: (round: number) => Step): Step[] => Array.from({ length: rounds }, (_, round) => step(round))
  const searching = await timeCalls(
    rig,
    id,
    each((round) => toolSearch(prose(4, round))),
  )
  expectResult(rig, /mcp__server\d__tool_/)
  const calling = await timeCalls(
    rig,
    id,
    each(() => mcpCall('server9__tool_49', { text: 'x' })),
  )
  expectResult(rig, /^tool_49 got/)
  const { assemblyMs } = await timeSteps(rig, id, rounds)
  return [
    size(`${label}: the first request`, body),
    time(`${label}: the first search, which lists them`, learning),
    time(`${label}: each later search`, searching),
    time(`${label}: a call`, calling),
    time(`${label}: assembling a step`, assemblyMs),
  ]
}

export async function manyFacts({ rig, factor, rounds }: Stage): Promise<Figure[]> {
  const label = `${FACTS} facts`
  await addStopwatch(rig)
  const facts = await addFactsAndRules(rig, { facts: FACTS * factor, rules: RULES * factor })
  const [id, { body }] = await newChat(rig)
  const { assemblyMs, decisionMs } = await timeSteps(rig, id, rounds)
  const recalls = await measureRecall(rig, facts, rounds)
  const additions = ['tea', 'coffee', 'milk'].map((drink) => ({ tool: 'remember', input: { fact: `Drinks ${drink}` } }))
  const remembering = await timeCalls(rig, id, additions)
  expectResult(rig, /^Remembered/)
  return [
    size(`${label}: the first request`, body),
    time(`${label}: assembling a step`, assemblyMs),
    ...recalls.map(({ name, ours }) => time(`${label}: ${name.replace('R', 'r')}`, ours)),
    time(`${label}: remembering one more`, remembering),
    time(`${RULES} rules: deciding on a command`, decisionMs),
  ]
}
