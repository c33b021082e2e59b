// Who may write what to whom, and how much. These change the team that they are given, and do nothing else.
import { nanoid } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { BOARD, currentTasks, EVERYONE, LEAD, presentMember, type Mail, type Team } from './team.ts'

/** Between two messages of the user's. Each one costs a model request. */
export const MAX_MESSAGES = 200
const MAX_PEER_MESSAGES = 30

export const MESSAGE_KINDS = ['text', 'plan', 'plan_approved', 'plan_rejected', 'shutdown'] as const
export type MessageKind = (typeof MESSAGE_KINDS)[number]

const OPENINGS: Record<MessageKind, string> = {
  text: '',
  plan: 'A plan for your approval. Answer with the kind plan_approved or plan_rejected.',
  plan_approved: 'Your plan is approved. Go ahead.',
  plan_rejected: 'Your plan is not approved. Revise it and send it again.',
  shutdown: 'You are being shut down. Leave your files in order, and end your turn.',
}

export const isPaused = (team: Team): boolean => team.spent.all >= MAX_MESSAGES

/** Not counted. What the team itself reports is bounded by what was counted. */
export function enqueue(team: Team, mail: Omit<Mail, 'id'>): void {
  team.mail.push({ ...mail, id: nanoid() })
  for (const member of team.members) {
    if (member.name === mail.from && mail.to === LEAD) member.hasReported = true
    const isAsked = [LEAD, BOARD].includes(mail.from) || currentTasks(team, member.name).length > 0
    if (member.name === mail.to && isAsked) member.hasReported = false
  }
}

export function send(team: Team, from: string, to: string, kind: MessageKind, text: string): string[] {
  const everyone = [LEAD, ...team.members.filter(({ state }) => state === 'active').map(({ name }) => name)]
  const readers = (to === EVERYONE ? everyone : [to]).filter((name) => name !== from)
  if (kind === 'plan' ? to !== LEAD : kind !== 'text' && from !== LEAD) {
    throw new CodedError('forbidden', 'A plan goes to the lead, and only the lead answers one or shuts a member down')
  }
  for (const reader of readers) {
    const member = reader === LEAD ? undefined : presentMember(team, reader)
    if (member && kind === 'plan_approved') member.needsPlan = false
    if (member && kind === 'shutdown') member.state = 'leaving'
    // One that is at rest can go without being woken, and going is always allowed.
    if (kind === 'shutdown' && !team.working.includes(reader)) continue
    if (kind !== 'shutdown') spend(team, from !== LEAD && reader !== LEAD)
    enqueue(team, { from, to: reader, text: [OPENINGS[kind], text].filter(Boolean).join('\n') })
  }
  return readers
}

function spend(team: Team, isBetweenPeers: boolean): void {
  if (isPaused(team)) {
    throw new CodedError(
      'rate-limited',
      `The team has sent ${MAX_MESSAGES} messages since the user last spoke, and is paused until they do. End your turn.`,
    )
  }
  if (isBetweenPeers && team.spent.peer >= MAX_PEER_MESSAGES) {
    throw new CodedError(
      'rate-limited',
      `Members have sent each other ${MAX_PEER_MESSAGES} messages since the user last spoke. Write to the lead instead.`,
    )
  }
  team.spent.all++
  if (isBetweenPeers) team.spent.peer++
}
