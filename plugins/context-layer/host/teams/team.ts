// One team as it is stored: its members, its board, and the mail that is not yet in its reader's history.
import Type from 'typebox'
import { CodedError } from '../../../../kit/base/errors.ts'

export const LEAD = 'lead'
/** The sender of what nobody has written. */
export const BOARD = 'board'
export const EVERYONE = 'all'

const text = Type.String()

const member = Type.Object({
  name: text,
  id: text,
  role: text,
  folder: text,
  worktree: Type.Optional(text),
  state: Type.Enum(['active', 'leaving', 'stopped', 'gone']),
  /** It has one task, which is done when its turn is. */
  isOneOff: Type.Boolean(),
  /** It changes nothing until the lead has approved its plan. */
  needsPlan: Type.Boolean(),
  /** The lead has heard from it since it was last given something to do. */
  hasReported: Type.Boolean(),
})

const task = Type.Object({
  id: Type.Integer(),
  title: text,
  details: text,
  owner: Type.Optional(text),
  dependsOn: Type.Array(Type.Integer()),
  status: Type.Enum(['open', 'working', 'done', 'stopped']),
  summary: Type.Optional(text),
})

const mail = Type.Object({
  id: text,
  from: text,
  to: text,
  text,
  /** Worktrees to merge into the reader's first. */
  builtOn: Type.Optional(Type.Array(text)),
})

export const teamSchema = Type.Object({
  /** The host that runs it, so that a second one on the same home leaves it alone. */
  hostPid: Type.Integer(),
  touchedAt: Type.Number(),
  isCoordinating: Type.Boolean(),
  members: Type.Array(member),
  tasks: Type.Array(task),
  mail: Type.Array(mail),
  /** Who is in the middle of a turn, and is to be woken if the host dies now. */
  working: Type.Array(text),
  /** Messages since the user last spoke: all of them, and those from member to member. */
  spent: Type.Object({ all: Type.Integer(), peer: Type.Integer() }),
})

export type Team = Type.Static<typeof teamSchema>
export type Member = Team['members'][number]
export type Task = Team['tasks'][number]
export type Mail = Team['mail'][number]

export const NO_TEAM: Team = {
  ...{ hostPid: 0, touchedAt: 0, isCoordinating: false, spent: { all: 0, peer: 0 } },
  ...{ members: [], tasks: [], mail: [], working: [] },
}

export const isPresent = ({ state }: Member): boolean => state === 'active' || state === 'leaving'

export function presentMember(team: Team, name: string): Member {
  const found = team.members.find((each) => each.name === name && isPresent(each))
  if (found) return found
  const names = team.members.filter(isPresent).map((each) => each.name)
  throw new CodedError('not-found', `There is no member "${name}". The team has: ${[LEAD, ...names].join(', ')}`)
}

export function taskOf(team: Team, id: number): Task {
  const found = team.tasks.find((each) => each.id === id)
  if (!found) throw new CodedError('not-found', `There is no task ${id}`)
  return found
}

export function currentTasks(team: Team, name: string): Task[] {
  return team.tasks.filter(({ owner, status }) => owner === name && status === 'working')
}
