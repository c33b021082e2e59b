// Measures each plugin beside what the host alone offers for the same job. See docs/benchmarks.md.
// Usage: npm run bench [-- --only side,phone,api,context,mcp,team,assistant,boot,scale,soak
//   --turns 2,200 --rounds 7 --minutes 5 --data FOLDER]
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { launchChromium } from '../test/support/chromium.ts'
import { whyNoDesktop } from '../test/support/desktop.ts'
import { measureFirstToken } from './api/first-token.ts'
import { measureMatching } from './api/matching.ts'
import { measureParallel } from './api/parallel.ts'
import { measureAssistant } from './assistant.ts'
import { measureBoot } from './boot.ts'
import { measureContext } from './context/index.ts'
import { measureMcp } from './mcp/index.ts'
import { measureToolSearch } from './mcp/search.ts'
import { measurePhone } from './phone/index.ts'
import { RealText } from './real-text.ts'
import { printTable } from './report.ts'
import { measureScale } from './scale/index.ts'
import { measureSideQuestions } from './side-question.ts'
import { measureSoak } from './soak.ts'
import { measureTeam } from './team.ts'

/** The targets are for a conversation of this length. */
const TARGET_TURNS = 200
const CONTEXT_LOADS = [
  { turns: 2, facts: 0, rules: 0 },
  { turns: TARGET_TURNS, facts: 10_000, rules: 200 },
]

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: 'side,phone,api,context,mcp,team,assistant,boot,scale,soak' },
    turns: { type: 'string', default: `2,${TARGET_TURNS}` },
    data: { type: 'string' },
    minutes: { type: 'string', default: '5' },
    rounds: { type: 'string', default: '7' },
  },
})
const rounds = Number(values.rounds)
const only = values.only.split(',')
const browser = await launchChromium()
console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Chromium ${browser.version()}, medians of ${rounds} rounds`,
)

try {
  for (const turns of only.includes('side') ? values.turns.split(',').map(Number) : []) {
    const rows = await measureSideQuestions(browser, turns, rounds)
    const judged = turns === TARGET_TURNS ? rows : rows.map((row) => ({ ...row, target: undefined }))
    printTable(`A side question on a ${turns}-turn conversation`, 'Host fork', judged)
  }
  if (only.includes('phone')) {
    // One load of the host's page takes half a minute on this link.
    const phoneRounds = Math.min(rounds, 3)
    printTable(
      `A phone at 1.6 Mbit/s and 150 ms, medians of ${phoneRounds}`,
      'Host UI',
      await measurePhone(browser, phoneRounds),
    )
  }
} finally {
  await browser.close()
}
if (only.includes('api')) {
  printTable('The OpenAI endpoint', 'Host /api', [
    ...(await measureFirstToken(new RealText(), 2, rounds * 3)),
    ...(await measureFirstToken(new RealText(), TARGET_TURNS, rounds * 3)),
    ...(await measureMatching(new RealText(), rounds * 3)),
    ...(await measureParallel(new RealText())),
  ])
}
for (const load of only.includes('context') ? CONTEXT_LOADS : []) {
  const title = `context-layer with ${load.turns} turns, ${load.facts} facts and ${load.rules} rules`
  printTable(title, 'Switched off', await measureContext(load, rounds * 3))
}
if (only.includes('mcp')) {
  printTable('MCP servers', "Host's client", await measureMcp(values.data, rounds))
  if (values.data) printTable('Finding a tool', 'BM25', await measureToolSearch(values.data))
  else console.log('\nThe figures on public tools and queries need --data. See docs/benchmarks.md.')
}
if (only.includes('team')) printTable('A team of three', 'One agent', await measureTeam(rounds * 2))
if (only.includes('assistant')) {
  const excuse = whyNoDesktop()
  if (excuse) console.log(`\nThe assistant is not measured without an X desktop (${excuse}).`)
  else printTable('The resident assistant', 'Host session', await measureAssistant())
}
if (only.includes('boot')) printTable('Booting the host', 'Host alone', [await measureBoot(rounds * 3)])
if (only.includes('scale'))
  printTable('At the usual size, and at ten times that', 'Ten times', await measureScale(rounds))
if (only.includes('soak')) {
  const title = `Memory with 50 panels and 20 streams for ${values.minutes} minutes`
  printTable(title, 'Host alone', await measureSoak(Number(values.minutes)))
}
