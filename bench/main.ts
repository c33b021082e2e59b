// Measures quote-ask beside what the host alone offers for a side question: a fork. See docs/benchmarks.md.
// Usage: npm run bench [-- --turns 2,200 --rounds 7]
import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { launchChromium } from '../test/support/chromium.ts'
import { measureBoot } from './boot.ts'
import { printTable } from './report.ts'
import { measureSideQuestions } from './side-question.ts'

/** The targets are for a conversation of this length. */
const TARGET_TURNS = 200

const { values } = parseArgs({
  options: { turns: { type: 'string', default: `2,${TARGET_TURNS}` }, rounds: { type: 'string', default: '7' } },
})
const rounds = Number(values.rounds)
const browser = await launchChromium()
console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Chromium ${browser.version()}, medians of ${rounds} rounds`,
)

try {
  for (const turns of values.turns.split(',').map(Number)) {
    const rows = await measureSideQuestions(browser, turns, rounds)
    const judged = turns === TARGET_TURNS ? rows : rows.map((row) => ({ ...row, target: undefined }))
    printTable(`A side question on a ${turns}-turn conversation`, 'Host fork', judged)
  }
} finally {
  await browser.close()
}
printTable('Booting the host', 'Host alone', [await measureBoot(rounds * 3)])
