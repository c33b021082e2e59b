import Type, { type Static, type TObject } from 'typebox'
import { CodedError } from '../../../../kit/base/errors.ts'
import { checked } from '../../../../kit/base/schema.ts'
import type { Toolset } from '../../../../kit/contracts/toolbox.ts'
import type { ToolSchema } from '../../../../kit/dsh/node/mcp-tools.ts'
import { isSubagent, identityOf, isPlanning, rightsOf } from '../../../../kit/dsh/node/standing.ts'
import { leadOf } from '../../../../kit/dsh/member-id.ts'
import type { Core } from '../core.ts'
import { listOf } from '../worktrees/changes.ts'
import { addTask, claim, reassign } from './board.ts'
import { MESSAGE_KINDS } from './mail.ts'
import { LEAD } from './team.ts'
import { MAX_MEMBERS, MAX_TEXT_LENGTH, type NewMember, type Speaker, type Teams } from './teams.ts'
import { teamView } from './view.ts'

export const MERGE_TOOL = 'worktree_merge'
const WAIT = 'You are woken when there is news, so end your turn when you have nothing else to do. Do not poll.'

interface TeamTool extends ToolSchema {
  isLeadsOnly: boolean
  run: (input: unknown, speaker: Speaker) => Promise<string>
}

function tool<Input extends TObject>(
  name: string,
  who: 'lead' | 'anyone',
  description: string,
  input: Input,
  run: (input: Static<Input>, speaker: Speaker) => Promise<string>,
): TeamTool {
  const parameters = JSON.parse(JSON.stringify(input)) as Record<string, unknown>
  return {
    name,
    description,
    parameters,
    isLeadsOnly: who === 'lead',
    run: (given, speaker) => run(checked(input, given, name), speaker),
  }
}

const { Optional: optional } = Type
const text = Type.String({ maxLength: MAX_TEXT_LENGTH })
const name = Type.String({
  pattern: '^[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,31}$',
  description: 'a short name of letters, digits, - and _',
})
const id = Type.Integer()
const flag = (description: string): Type.TOptional<Type.TBoolean> => optional(Type.Boolean({ description }))

function teamTools(core: Core, teams: Teams): TeamTool[] {
  /** Our git runs outside the sandbox, which would otherwise refuse this. */
  const requireWriting = (leadId: string): void => {
    if (rightsOf(core.ctx, leadId).permission !== 'read-only' && !isPlanning(core.ctx, leadId)) return
    throw new CodedError(
      'refused',
      'Worktrees cannot be made or merged while this conversation is read-only or planning.',
    )
  }
  const recruit = async (leadId: string, wanted: NewMember[], isCoordinating?: boolean): Promise<string> => {
    if (wanted.some(({ worktree }) => worktree)) requireWriting(leadId)
    const members = await teams.recruit(leadId, wanted, isCoordinating)
    return members
      .map(
        (member) =>
          `${member.name}${member.worktree ? ` works in the worktree "${member.worktree}", made from the last commit` : ' works in your folder'}.`,
      )
      .join('\n')
  }
  const member = Type.Object({
    name,
    role: optional(text),
    worktree: flag('its own git worktree and branch, for parallel edits'),
    planFirst: flag('it changes nothing until you approve its plan'),
  })
  const task = Type.Object({
    title: Type.String({ maxLength: 200 }),
    details: optional(text),
    owner: optional(Type.String({ description: "a member's name. Without it, the first who is free" })),
    dependsOn: optional(Type.Array(id, { description: 'ids of earlier tasks. They count up from 1' })),
  })

  return [
    tool(
      'team_create',
      'lead',
      `Create a team of up to ${MAX_MEMBERS} agents that work in parallel, or add members to it (创建团队、成员). Then use team_add_tasks.`,
      Type.Object({
        members: Type.Array(member, { minItems: 1 }),
        coordinator: flag('you only split, delegate, collect and verify'),
      }),
      async ({ members, coordinator }, { leadId }) =>
        `${await recruit(leadId, members, coordinator)}\nNext: team_add_tasks {tasks: [{title, details, owner, dependsOn}]}. Also: team_status, team_message, team_stop_task, ${MERGE_TOOL}.`,
    ),
    tool(
      'worktree_delegate',
      'lead',
      'Delegate one task to an agent in its own git worktree and branch, in parallel with you (在独立工作树中委派任务). You get the branch and a diffstat when it ends.',
      Type.Object({
        name,
        task: Type.String({ minLength: 1, maxLength: MAX_TEXT_LENGTH, description: 'all that it needs to know' }),
      }),
      async (given, { leadId }) => `${await recruit(leadId, [{ ...given, worktree: true }])}\n${WAIT}`,
    ),
    tool(
      'team_add_tasks',
      'anyone',
      "Add tasks to the team's board. Each goes to its member as soon as it is ready (添加团队任务).",
      Type.Object({ tasks: Type.Array(task, { minItems: 1 }) }),
      async ({ tasks }, { leadId }) => {
        const added = await teams.change(leadId, (team) => tasks.map((each) => addTask(team, each).id))
        return `Added: ${added.join(', ')}. ${WAIT}`
      },
    ),
    tool(
      'team_status',
      'anyone',
      "Show the team's members and its task board.",
      Type.Object({}),
      async (_, { leadId }) =>
        JSON.stringify(await teamView(core, teams, leadId), (key, value: unknown) =>
          key === 'conversationId' ? undefined : value,
        ),
    ),
    tool(
      'team_claim_task',
      'anyone',
      "Take an open task from the team's board.",
      Type.Object({ id }),
      async (given, speaker) => {
        await teams.change(speaker.leadId, (team) => {
          if (speaker.name === LEAD && team.isCoordinating)
            throw new CodedError('forbidden', 'A coordinator takes no tasks')
          claim(team, speaker.name, given.id)
        })
        return `Task ${given.id} is yours.`
      },
    ),
    tool(
      'team_assign_task',
      'lead',
      'Give an open or stopped task to a team member.',
      Type.Object({ id, owner: Type.String() }),
      async (given, { leadId }) => {
        await teams.change(leadId, (team) => reassign(team, given.id, given.owner))
        return `Task ${given.id} goes to ${given.owner}.`
      },
    ),
    tool(
      'team_complete_task',
      'anyone',
      'Mark your team task as done, and tell the lead.',
      Type.Object({ id, summary: text }),
      async (given, speaker) => `Done. ${await teams.complete(speaker, given.id, given.summary)}`,
    ),
    tool(
      'team_stop_task',
      'lead',
      'Stop a team task, and cancel the member that works on it (停止任务).',
      Type.Object({ id }),
      async (given, { leadId }) => {
        await teams.stopTask(leadId, given.id)
        return `Task ${given.id} is stopped. Unfinished changes stay uncommitted.`
      },
    ),
    tool(
      'team_message',
      'anyone',
      'Send a message to a team member, to "lead" or to "all". Also submits or answers a plan, and shuts members down (团队消息).',
      Type.Object({
        to: Type.String(),
        text: optional(text),
        kind: optional(Type.Unsafe<(typeof MESSAGE_KINDS)[number]>({ type: 'string', enum: MESSAGE_KINDS })),
      }),
      async ({ to, text: words = '', kind = 'text' }, speaker) =>
        `Sent to: ${(await teams.send(speaker, to, kind, words)).join(', ') || 'nobody'}.`,
    ),
    tool(
      MERGE_TOOL,
      'lead',
      "Merge a git worktree's finished commits into the user's checkout. A conflict changes nothing (合并工作树).",
      Type.Object({ name: Type.String({ description: "the worktree's or its member's" }) }),
      async (given, { leadId }) => {
        requireWriting(leadId)
        const worktree =
          (await teams.store.read(leadId)).members.find((each) => each.name === given.name)?.worktree ?? given.name
        const worktrees = await teams.worktreesOf(leadId)
        await worktrees.require(worktree)
        const paths = await worktrees.merge(worktree, worktrees.current)
        core.changed()
        return paths.length > 0 ? `Merged: ${listOf(paths)}` : 'There was nothing to merge.'
      },
    ),
  ]
}

export function teamToolset(core: Core, teams: Teams): Toolset {
  const all = teamTools(core, teams)
  const forMembers = all.filter(({ isLeadsOnly }) => !isLeadsOnly)
  return {
    name: 'team',
    isUnlisted: true,
    tools: (conversationId) => {
      const isBarred =
        isSubagent(core.ctx, conversationId) ||
        identityOf(core.ctx, conversationId).workspace === core.paths.realAssistant
      return isBarred ? [] : leadOf(conversationId) ? forMembers : all
    },
    own: Object.fromEntries(
      all.map(({ name: toolName, run }) => [
        toolName,
        {
          isTalk: toolName !== MERGE_TOOL,
          run: async (input, conversationId) => run(input, await teams.speakerOf(conversationId)),
        },
      ]),
    ),
  }
}
