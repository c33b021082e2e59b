import type { Rig } from '../../test/support/rig.ts'
import { RealText } from '../real-text.ts'

/** Resolves to the facts. */
export async function addFactsAndRules(
  rig: Rig,
  { facts, rules }: { facts: number; rules: number },
): Promise<string[]> {
  const sentences = sentencesOf(facts)
  await rig.writeFiles({
    [rig.stateFile('memory/user.md')]: sentences.map((sentence) => `- ${sentence}\n`).join(''),
    [rig.stateFile('rules.json')]: JSON.stringify(rulesOf(rules)),
  })
  return sentences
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
