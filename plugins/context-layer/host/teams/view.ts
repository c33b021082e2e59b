import { isRunning } from '../../../../kit/dsh/node/activity.ts'
import type { MemberStatus, TeamView } from '../../state.ts'
import type { Core } from '../core.ts'
import { blockersOf } from './board.ts'
import { isPaused } from './mail.ts'
import { isPresent, type Member } from './team.ts'
import type { Teams } from './teams.ts'

export async function teamView({ ctx }: Core, teams: Teams, leadId: string): Promise<TeamView> {
  const team = await teams.store.read(leadId)
  const statusOf = (member: Member): MemberStatus => {
    if (!isPresent(member)) return member.state === 'stopped' ? 'stopped' : 'gone'
    if (teams.waiting.has(member.id)) return 'waiting'
    return isRunning(ctx, member.id) ? 'working' : 'idle'
  }
  return {
    isCoordinating: team.isCoordinating,
    isPaused: isPaused(team),
    members: team.members.map((member) => ({
      name: member.name,
      conversationId: member.id,
      worktree: member.worktree,
      status: statusOf(member),
    })),
    tasks: team.tasks.map((task) => ({
      id: task.id,
      title: task.title,
      owner: task.owner,
      status: task.status,
      waitsFor: blockersOf(team, task),
    })),
  }
}
