import { bash } from '../../test/support/requests.ts'
import { Rig } from '../../test/support/rig.ts'
import type { Step } from '../../test/support/scripted-model.ts'
import { RealText } from '../real-text.ts'
import { median, type Row } from '../report.ts'
import { addStopwatch, timed } from './stopwatch.ts'

export interface Load {
  turns: number
  facts: number
  rules: number
}

const COMMANDS = [
  'ls -la',
  'git status --short 2>/dev/null | head -20',
  'grep -rn "TODO" . --include=*.ts | sort | uniq -c',
  'mkdir -p out && cp notes.txt out/ && wc -l out/notes.txt',
  `for f in *.txt; do echo "== $f"; sed -n '1,5p' "$f"; done`,
  `cat > script.py <<'EOF'\n${'print("a line of a script")\n'.repeat(60)}EOF`,
  `find . -name '*.txt' -not -path './out/*' -exec wc -c {} +`,
]

interface Sample {
  requestBytes: number
  assemblyMs: number
  decisionMs: number
}

/** One host, with context-layer on and then off. */
export async function measureContext(load: Load, rounds: number): Promise<Row[]> {
  const rig = await Rig.start()
  try {
    const sentences = sentencesOf(load.facts)
    await rig.writeFiles({
      'notes.txt': 'Some notes\n',
      [rig.stateFile('memory/user.md')]: sentences.map((sentence) => `- ${sentence}\n`).join(''),
      [rig.stateFile('rules.json')]: JSON.stringify(rulesOf(load.rules)),
    })
    await addStopwatch(rig)
    const ours = await sample(rig, load, rounds)
    const recall = load.facts > 0 ? await measureRecall(rig, sentences, rounds) : []
    await rig.setContext({ enabled: false })
    const alone = await sample(rig, load, rounds)
    const row = (name: string, unit: Row['unit'], of: (sample: Sample) => number, limit?: number): Row => ({
      name,
      unit,
      ours: of(ours),
      baseline: of(alone),
      target: limit ? { text: `adds under ${limit} ${unit}`, met: of(ours) - of(alone) < limit } : undefined,
    })
    return [
      row('First request', 'KB', ({ requestBytes }) => requestBytes / 1000, load.facts === 0 ? 3 : undefined),
      row('Assembling a step', 'ms', ({ assemblyMs }) => assemblyMs, 2),
      row('Deciding on a command', 'ms', ({ decisionMs }) => decisionMs, 1),
      ...recall,
    ]
  } finally {
    await rig.close()
  }
}

async function sample(rig: Rig, { turns }: Load, rounds: number): Promise<Sample> {
  const id = await rig.newConversation()
  const first = await rig.model.requestAfter(() => rig.turn(id, 'Hello'))
  const text = new RealText()
  for (let turn = 1; turn < turns; turn++) await rig.turn(id, text.take(150), { tokens: [text.take(900)] })
  const commands = await timed(rig, id, async () => {
    for (let round = 0; round < rounds; round++) await rig.turn(id, 'Work', ...COMMANDS.map(bash))
  })
  // The first step of a turn is the slowest, since it looks for what has changed.
  const steps = await timed(rig, id, async () => {
    for (let round = 0; round < rounds; round++) await rig.turn(id, 'Go on')
  })
  return {
    requestBytes: Buffer.byteLength(JSON.stringify(first.body)),
    assemblyMs: median(steps['system-prompt/assemble']) + median(steps['agent/pre-step']),
    decisionMs: median(commands['tools/pre-execute']),
  }
}

/** Each query is the start of some fact. */
async function measureRecall(rig: Rig, facts: string[], rounds: number): Promise<Row[]> {
  const id = await rig.newConversation()
  const rows: Row[] = []
  for (const [language, start] of Object.entries({ English: /^(\w+ ){6}/, Chinese: /^\p{Script=Han}{8}/u })) {
    const queries = facts.flatMap((fact) => start.exec(fact)?.[0] ?? []).slice(0, rounds)
    const calls = queries.map((query): Step => ({ tool: 'recall', input: { query } }))
    const ours = median((await timed(rig, id, () => rig.turn(id, 'Recall', ...calls)))['tools/execute'])
    rows.push({ name: `Recall in ${language}`, unit: 'ms', ours, target: { text: 'under 20 ms', met: ours < 20 } })
  }
  return rows
}

/** The manuals have fewer sentences than that, so they come round again under another number. */
function sentencesOf(count: number): string[] {
  const all = new RealText()
    .take(600_000)
    .split(/(?<=\. |。)|\n+/)
    .filter(({ length }) => length > 20 && length < 200)
  return Array.from({ length: count }, (_, index) => `${all[index % all.length] ?? ''} (${index})`)
}

function rulesOf(count: number): object {
  const some = (rule: (index: number) => string): string[] =>
    Array.from({ length: count / 4 }, (_, index) => rule(index))
  return {
    deny: [...some((index) => `Read(secret-${index}/**)`), ...some((index) => `Edit(*.lock${index})`)],
    ask: some((index) => `Bash(deploy-${index} *)`),
    allow: some((index) => `Bash(npm run task-${index} *)`),
  }
}
