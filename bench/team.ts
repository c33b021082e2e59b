import { setTimeout as sleep } from 'node:timers/promises'
import { newsOf } from '../test/support/prompt.ts'
import { commitAll, git } from '../test/support/repository.ts'
import { Rig } from '../test/support/rig.ts'
import type { Step } from '../test/support/scripted-model.ts'
import { scriptTeam, teamCall, writeFile } from '../test/support/team.ts'
import { until } from '../test/support/until.ts'
import { prose } from './prose.ts'
import { median, type Row } from './report.ts'

const NAMES = ['ann', 'bo', 'cy']
const STEPS = 3
const HOSTS = 3
/** A step of 100 words at 50 a second. */
const thought = (seed: number): Step => ({ text: prose(100, seed), delayMs: 20 })
const work = (name: string): Step[][] =>
  Array.from({ length: STEPS }, (_, step) => [thought(step), writeFile(`${name}-${step}.txt`, prose(200, step))])

type Run = Record<'team' | 'alone' | 'mail', number>

export async function measureTeam(rounds: number): Promise<Row[]> {
  const runs: Run[] = []
  while (runs.length < HOSTS) runs.push(await runOnNewHost(rounds))
  const of = (figure: keyof Run): number => median(runs.map((run) => run[figure]))
  const [ours, baseline, mail] = [of('team'), of('alone'), of('mail')]
  return [
    {
      name: 'Three tasks, until merged',
      unit: 'ms',
      ours,
      baseline,
      target: { text: 'under 40%', met: ours < 0.4 * baseline },
    },
    { name: 'A message to an idle member', unit: 'ms', ours: mail, target: { text: 'under 50 ms', met: mail < 50 } },
  ]
}

async function runOnNewHost(rounds: number): Promise<Run> {
  const rig = await Rig.start()
  try {
    await rig.writeFiles({ 'README.md': '' })
    await git(rig.workspace, 'init', '--quiet')
    await commitAll(rig.workspace)
    // A host's first turn loads code, which neither way should be charged for.
    await rig.turn(await rig.newConversation(), 'Hello')
    return { team: await timeTeam(rig), alone: await timeAlone(rig), mail: await timeMail(rig, rounds) }
  } finally {
    await rig.close()
  }
}

/** From the user's message until the last reply has begun. */
async function timeUntilLast(rig: Rig, begin: (id: string, finish: () => string) => Promise<void>): Promise<number> {
  const id = await rig.newConversation()
  const start = performance.now()
  const end = await new Promise<number>((resolve, reject) => {
    const finish = (): string => {
      resolve(performance.now())
      return 'All done.'
    }
    begin(id, finish).catch(reject)
  })
  await until(async () => !(await rig.conversations()).some(({ running }) => running))
  return end - start
}

function timeAlone(rig: Rig): Promise<number> {
  return timeUntilLast(rig, (id, finish) => {
    rig.model.fallback = finish
    return rig.startTurn(id, 'Go', ...NAMES.flatMap((name) => work(`alone-${name}`)))
  })
}

function timeTeam(rig: Rig): Promise<number> {
  return timeUntilLast(rig, (id, finish) => {
    const members = NAMES.map((name, index) => {
      const replies = [...work(name), teamCall('team_complete_task', { id: index + 1, summary: 'Done' })]
      return [name, () => replies.shift()] as const
    })
    let isMerging = false
    const lead = (news: string): Step[] | string => {
      if (isMerging) return finish()
      isMerging = news.includes('Tasks left: 0')
      return isMerging ? NAMES.map((name) => teamCall('worktree_merge', { name })) : 'Waiting.'
    }
    scriptTeam(rig.model, { ...Object.fromEntries(members), lead })
    return rig.startTurn(id, 'Go', [
      teamCall('team_create', { members: NAMES.map((name) => ({ name, worktree: true })) }),
      teamCall('team_add_tasks', { tasks: NAMES.map((owner) => ({ title: 'Write', owner })) }),
    ])
  })
}

/** From the model's reply that sends it, until the model has the member's request. */
async function timeMail(rig: Rig, rounds: number): Promise<number> {
  const id = await rig.newConversation()
  const samples: number[] = []
  scriptTeam(rig.model, {})
  await rig.turn(id, 'Go', teamCall('team_create', { members: [{ name: 'dee' }] }))
  for (let round = 0; round < rounds; round++) {
    rig.model.reset()
    await rig.startTurn(id, 'Write', teamCall('team_message', { to: 'dee', text: `Letter ${round}` }))
    const read = await until(() => rig.model.requests.find((request) => newsOf(request).includes(`Letter ${round}`)))
    samples.push(read.receivedAt - (rig.model.requests[0]?.receivedAt ?? NaN))
    // The member's report wakes the lead once more.
    await sleep(500)
  }
  return median(samples)
}
