// What being a member or a coordinator tells the model, and forbids it.
import { leadOf } from '../../../../kit/dsh/member-id.ts'
import { superiorsOf } from '../../../../kit/dsh/node/standing.ts'
import { PLUGIN } from '../../constants.ts'
import type { OwnLayer } from '../assembler/assembler.ts'
import type { Core } from '../core.ts'
import { isPresent, type Member } from './team.ts'
import type { Teams } from './teams.ts'

const COORDINATOR = `You are the coordinator of a team. Split the work, delegate it, collect the results and verify them. \
You can read and run checks, and cannot change files yourself.`

export type Role = 'coordinator' | 'unapproved' | 'dismissed'

/** A member's subagents are held as the member is. */
export async function roleOf({ ctx }: Core, teams: Teams, conversationId: string): Promise<Role | undefined> {
  const memberId = [conversationId, ...superiorsOf(ctx, conversationId)].find(leadOf)
  if (!memberId) return (await teams.store.read(conversationId)).isCoordinating ? 'coordinator' : undefined
  const member = await teams.memberOf(memberId)
  if (!member) return 'dismissed'
  return member.needsPlan && isPresent(member) ? 'unapproved' : undefined
}

export function teamLayer(teams: Teams): OwnLayer {
  return {
    name: 'team',
    source: () => PLUGIN,
    text: async ({ conversationId }) => {
      const member = await teams.memberOf(conversationId)
      if (member) return briefing(member)
      return (await teams.store.read(conversationId)).isCoordinating ? COORDINATOR : undefined
    },
  }
}

function briefing({ name, role, worktree, isOneOff, needsPlan }: Member): string {
  const lines = [
    `You are ${name}, in a team whose lead works for the user. ${role}`,
    worktree &&
      'Your folder is your own git worktree. Change nothing outside it, and do not commit: that is done for you.',
    isOneOff
      ? 'Do your task, and end your turn with a short report.'
      : 'Tasks and messages come to you, so never poll: end your turn when you have nothing to do. Through mcp_call you have team_complete_task {id, summary}, which you must call for each task, team_message {to, text}, and team_status {}.',
    needsPlan &&
      'You cannot change anything yet. Send your plan with team_message {to: "lead", kind: "plan", text}, and wait for approval.',
  ]
  return lines.filter(Boolean).join('\n')
}
