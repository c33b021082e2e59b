// What the host spends on the parts of a step. It needs the stopwatch.
import { bash } from '../../test/support/requests.ts'
import type { Rig } from '../../test/support/rig.ts'
import type { Step } from '../../test/support/scripted-model.ts'
import { median, type Row } from '../report.ts'
import { timed } from './stopwatch.ts'

const COMMANDS = [
  'ls -la',
  'git status --short 2>/dev/null | head -20',
  'grep -rn "TODO" . --include=*.ts | sort | uniq -c',
  'mkdir -p out && cp notes.txt out/ && wc -l out/notes.txt',
  `for f in *.txt; do echo "== $f"; sed -n '1,5p' "$f"; done`,
  `cat > script.py <<'EOF'\n${'print("a line of a script")\n'.repeat(60)}EOF`,
  `find . -name '*.txt' -not -path './out/*' -exec wc -c {} +`,
]

export async function timeSteps(
  rig: Rig,
  id: string,
  rounds: number,
): Promise<{ assemblyMs: number; decisionMs: number }> {
  await rig.writeFiles({ 'notes.txt': 'Some notes\n' })
  const commands = await timed(rig, id, async () => {
    for (let round = 0; round < rounds; round++) await rig.turn(id, 'Work', ...COMMANDS.map(bash))
  })
  // The first step of a turn is the slowest, since it looks for what has changed.
  const steps = await timed(rig, id, async () => {
    for (let round = 0; round < rounds; round++) await rig.turn(id, 'Go on')
  })
  return {
    assemblyMs: median(steps['system-prompt/assemble']) + median(steps['agent/pre-step']),
    decisionMs: median(commands['tools/pre-execute']),
  }
}

/** The median of these calls of tools, one a step. */
export async function timeCalls(rig: Rig, id: string, calls: Step[]): Promise<number> {
  return median((await timed(rig, id, () => rig.turn(id, 'Call', ...calls)))['tools/execute'])
}

/** Each query is the start of some fact. */
export async function measureRecall(rig: Rig, facts: string[], rounds: number): Promise<Row[]> {
  const id = await rig.newConversation()
  const rows: Row[] = []
  for (const [language, start] of Object.entries({ English: /^(\w+ ){6}/, Chinese: /^\p{Script=Han}{8}/u })) {
    const queries = facts.flatMap((fact) => start.exec(fact)?.[0] ?? []).slice(0, rounds)
    const calls = queries.map((query): Step => ({ tool: 'recall', input: { query } }))
    const ours = await timeCalls(rig, id, calls)
    rows.push({ name: `Recall in ${language}`, unit: 'ms', ours, target: { text: 'under 20 ms', met: ours < 20 } })
  }
  return rows
}
