// The task board. These change the team that they are given, and do nothing else.
import { CodedError } from '../../../../kit/base/errors.ts'
import { enqueue, isPaused } from './mail.ts'
import {
  BOARD,
  currentTasks,
  isPresent,
  LEAD,
  presentMember,
  taskOf,
  type Member,
  type Task,
  type Team,
} from './team.ts'

const MAX_TASKS = 500

export type NewTask = Pick<Task, 'title' | 'owner'> & Partial<Pick<Task, 'details' | 'dependsOn'>>

/** A task can depend only on earlier ones, so there are no cycles. */
export function addTask(team: Team, { title, owner, details = '', dependsOn = [] }: NewTask): Task {
  if (team.tasks.length >= MAX_TASKS) throw new CodedError('too-large', `The board has its limit of ${MAX_TASKS} tasks`)
  for (const id of dependsOn) taskOf(team, id)
  if (owner !== undefined && owner !== LEAD) presentMember(team, owner)
  const task: Task = { id: team.tasks.length + 1, title, details, owner, dependsOn, status: 'open' }
  team.tasks.push(task)
  return task
}

export function blockersOf(team: Team, { dependsOn }: Task): number[] {
  return dependsOn.filter((id) => taskOf(team, id).status !== 'done')
}

export function claim(team: Team, name: string, id: number): void {
  const task = taskOf(team, id)
  if (task.status !== 'open' || (task.owner ?? name) !== name) {
    throw new CodedError('taken', `Task ${id} is ${task.status}, and belongs to ${task.owner ?? 'nobody'}`)
  }
  const blockers = blockersOf(team, task)
  if (blockers.length > 0) throw new CodedError('blocked', `Task ${id} waits for ${blockers.join(', ')}`)
  Object.assign(task, { owner: name, status: 'working' })
}

/** Hands a task to someone else, also one that was stopped. */
export function reassign(team: Team, id: number, owner: string): void {
  const task = taskOf(team, id)
  if (task.status === 'working' || task.status === 'done') throw new CodedError('taken', `Task ${id} is ${task.status}`)
  if (owner !== LEAD) presentMember(team, owner)
  Object.assign(task, { owner, status: 'open' })
}

export function ownTask(team: Team, name: string, id: number): Task {
  const task = taskOf(team, id)
  if (task.owner === name && task.status === 'working') return task
  throw new CodedError('forbidden', `Task ${id} is ${task.status}, and belongs to ${task.owner ?? 'nobody'}`)
}

export function complete(team: Team, name: string, id: number, summary: string, about: string): void {
  const task = Object.assign(ownTask(team, name, id), { status: 'done', summary })
  const left = team.tasks.filter(({ status }) => status === 'open' || status === 'working').length
  const text = [`Task ${id} is done: ${task.title}`, summary, about, `Tasks left: ${left}.`].filter(Boolean).join('\n')
  if (name !== LEAD) enqueue(team, { from: name, to: LEAD, text })
}

/** One who had the name before keeps its place on the board under another. */
export function enrol(team: Team, member: Member): void {
  const former = team.members.find(({ name }) => name === member.name)
  if (former) {
    former.name += ` (${team.members.indexOf(former) + 1})`
    for (const task of team.tasks) if (task.owner === member.name) task.owner = former.name
  }
  team.members.push(member)
}

/** What it was doing stays with it if it was stopped. What it had not begun is for the others. */
export function dismiss(team: Team, member: Member, state: 'stopped' | 'gone'): void {
  member.state = state
  // A coordinator with nobody to delegate to could do nothing.
  team.isCoordinating &&= team.members.some(isPresent)
  team.mail = team.mail.filter(({ to }) => to !== member.name)
  team.working = team.working.filter((name) => name !== member.name)
  for (const task of team.tasks.filter(({ owner, status }) => owner === member.name && status !== 'done')) {
    if (state === 'stopped' && task.status === 'working') task.status = 'stopped'
    else if (task.status !== 'stopped') Object.assign(task, { status: 'open', owner: undefined })
  }
}

/** Gives each free member a task that is ready: its own first, and else one that is nobody's. */
export function assignTasks(team: Team): void {
  for (const { name, state, worktree, isOneOff } of team.members) {
    if (state !== 'active' || isPaused(team) || currentTasks(team, name).length > 0) continue
    const ready = team.tasks.filter((task) => task.status === 'open' && blockersOf(team, task).length === 0)
    const task = ready.find(({ owner }) => owner === name) ?? ready.find(({ owner }) => !owner && !isOneOff)
    if (!task) continue
    claim(team, name, task.id)
    const before = task.dependsOn.map((id) => taskOf(team, id))
    const builtOn = before.flatMap(({ owner }) => team.members.find((other) => other.name === owner)?.worktree ?? [])
    const lines = [
      `Task ${task.id} is yours: ${task.title}`,
      task.details,
      ...before.map(({ id, summary = '' }) => `It follows task ${id}: ${summary}`),
    ]
    team.spent.all++
    enqueue(team, {
      from: BOARD,
      to: name,
      text: lines.filter(Boolean).join('\n'),
      builtOn: builtOn.filter((other) => other !== worktree),
    })
  }
}
