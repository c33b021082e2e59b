// What follows from agents beginning and ceasing to work, and from the host having been down.
import { shorten } from '../../../../kit/base/text.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { leadOf } from '../../../../kit/dsh/member-id.ts'
import { loadedConversations } from '../../../../kit/dsh/node/controls.ts'
import { isRunning, onActivity, onWaitingForUser, type Rest } from '../../../../kit/dsh/node/activity.ts'
import { cancelMember } from '../../../../kit/dsh/node/members.ts'
import { onReceived } from '../../../../kit/dsh/node/posting.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'
import { enqueue } from './mail.ts'
import { MAIL_SOURCE } from './postman.ts'
import { isAnothers } from './store.ts'
import { BOARD, currentTasks, isPresent, LEAD, NO_TEAM, type Team } from './team.ts'
import { MAX_TEXT_LENGTH, type Teams } from './teams.ts'

/** A team that has lain still for longer goes on only when the user next writes to its lead. */
const RESUME_WITHIN_MS = 24 * 60 * 60_000
const RESUME = 'DSH was restarted in the middle of your turn. Check what is done already, and go on.'

const isLive = (team: Team): boolean => team.members.some(isPresent) || team.mail.length > 0 || team.working.length > 0

export function supervise(ctx: Context, core: Core, teams: Teams): void {
  const live = async (leadId: string): Promise<Team | undefined> => {
    const team = await teams.store.read(leadId)
    return team !== NO_TEAM && isLive(team) && !isAnothers(team) ? team : undefined
  }

  onActivity(ctx, (id, rest) => {
    const [leadId, how] = [leadOf(id) ?? id, rest?.()]
    live(leadId)
      .then((team) => {
        const name = id === leadId ? LEAD : team?.members.find((member) => member.id === id && isPresent(member))?.name
        if (!team || !name) return undefined
        if (how) return cameToRest(teams, leadId, name, how)
        return teams.change(leadId, (now) => void (now.working = [...new Set([...now.working, name])]))
      })
      .catch(report)
  })

  const resumed = new Set<string>()
  const resume = (leadId: string, team: Team): void => {
    if (resumed.has(leadId)) return
    resumed.add(leadId)
    for (const name of team.working.splice(0)) {
      const id = team.members.find((member) => member.name === name)?.id ?? leadId
      if (isRunning(ctx, id)) team.working.push(name)
      else enqueue(team, { from: BOARD, to: name, text: RESUME })
    }
  }
  const userSpoke = async (leadId: string): Promise<void> => {
    if (!(await live(leadId))) return void resumed.add(leadId)
    await teams.change(leadId, (team) => {
      team.spent = { all: 0, peer: 0 }
      resume(leadId, team)
    })
  }
  const listener = (id: string, source: string): ((messageId: string) => Promise<void>) | undefined => {
    if (source === MAIL_SOURCE) return (messageId) => teams.received(leadOf(id) ?? id, messageId)
    return source === 'user' && !leadOf(id) ? () => userSpoke(id) : undefined
  }
  onReceived(ctx, listener, report)

  onWaitingForUser(ctx, (id, isWaiting) => {
    if (!leadOf(id)) return
    teams.waiting[isWaiting ? 'add' : 'delete'](id)
    core.changed()
  })

  const resumeRecent = async (leadId: string): Promise<void> => {
    const team = await live(leadId)
    const isDue = team && Date.now() - team.touchedAt < RESUME_WITHIN_MS && team.mail.length + team.working.length > 0
    if (isDue) await teams.change(leadId, (now) => resume(leadId, now))
  }
  teams.store
    .leads()
    .then((leads) => leads.forEach((leadId) => void resumeRecent(leadId).catch(report)))
    .catch(report)

  // Without us nothing would hold them to their lead's rights. They go on when we are back.
  ctx.effect(() => () => {
    for (const id of loadedConversations(ctx)) if (leadOf(id)) cancelMember(ctx, id)
  })
}

async function cameToRest(teams: Teams, leadId: string, name: string, { how, words }: Rest): Promise<void> {
  if (how === 'interrupted' || teams.hasEnded) return
  if (how === 'stopped' && name !== LEAD) return teams.stop(leadId, name, true)
  const toEnd = await teams.change(leadId, (team) => {
    team.working = team.working.filter((other) => other !== name)
    const member = team.members.find((each) => each.name === name && isPresent(each))
    // After a failure, its mail stays in its queue and starts no turn.
    if (!member || (how !== 'failed' && team.mail.some(({ to }) => to === name))) return undefined
    const [task] = currentTasks(team, name)
    const isLoose = how === 'finished' && !task && member.worktree !== undefined
    if (member.state === 'leaving') return { member, isLoose, isOver: true }
    if (member.isOneOff && how === 'finished') return { member, task, isOver: true }
    const state = how === 'failed' ? 'has failed' : 'has ended its turn'
    const text = `${name} ${state}${task ? `, and task ${task.id} is not done` : ''}.\n${shorten(words, MAX_TEXT_LENGTH)}`
    if (isLoose) return { member, isLoose, news: member.hasReported ? '' : text }
    if (how === 'failed' || !member.hasReported) enqueue(team, { from: name, to: LEAD, text })
    return undefined
  })
  if (toEnd?.isLoose) {
    const text = [toEnd.news, await teams.commitLooseWork(leadId, toEnd.member)].filter(Boolean).join('\n')
    if (text) await teams.change(leadId, (team) => enqueue(team, { from: name, to: LEAD, text }))
  }
  if (toEnd?.task) await teams.complete({ leadId, name }, toEnd.task.id, words)
  if (toEnd?.isOver) await teams.retire(leadId, toEnd.member)
}
