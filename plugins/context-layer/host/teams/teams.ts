// What the lead and the members can do. Each is a change to the stored team, after which its mail is delivered.
import { customAlphabet } from 'nanoid'
import { RateLimit } from '../../../../kit/access/rate-limit.ts'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { oneLine, shorten } from '../../../../kit/base/text.ts'
import { leadOf, memberIdOf } from '../../../../kit/dsh/member-id.ts'
import { isRunning } from '../../../../kit/dsh/node/activity.ts'
import { cancelMember, openMember, stopJobsOf } from '../../../../kit/dsh/node/members.ts'
import { identityOf } from '../../../../kit/dsh/node/standing.ts'
import type { Basics } from '../basics.ts'
import { report } from '../log.ts'
import { branchOf, Worktrees } from '../worktrees/worktrees.ts'
import { addTask, complete, dismiss, enrol, ownTask } from './board.ts'
import { enqueue, send, type MessageKind } from './mail.ts'
import { Postman } from './postman.ts'
import { TeamStore } from './store.ts'
import {
  BOARD,
  currentTasks,
  EVERYONE,
  isPresent,
  LEAD,
  presentMember,
  taskOf,
  type Member,
  type Team,
} from './team.ts'

export const MAX_MEMBERS = 8
export const MAX_TEXT_LENGTH = 8000
const MAX_MESSAGES_A_MINUTE = 20
const newTag = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789', 4)

export interface NewMember {
  name: string
  role?: string
  worktree?: boolean
  planFirst?: boolean
  /** Makes it a member for this one task. */
  task?: string
}

export interface Speaker {
  leadId: string
  name: string
}

export class Teams {
  readonly store: TeamStore
  /** The conversations that wait for the user. */
  readonly waiting = new Set<string>()
  /** From then on, a turn that ends was ended by us, and is taken up again when we are back. */
  hasEnded = false
  readonly #core: Basics
  readonly #postman: Postman
  readonly #rate = new RateLimit(MAX_MESSAGES_A_MINUTE)

  constructor(core: Basics) {
    this.#core = core
    this.store = new TeamStore(core.paths)
    this.#postman = new Postman(core.ctx, this)
  }

  async change<Result>(leadId: string, edit: (team: Team) => Result): Promise<Result> {
    const result = await this.store.change(leadId, edit)
    this.#core.changed()
    if (!this.hasEnded) this.#postman.deliver(leadId).catch(report)
    return result
  }

  async received(leadId: string, mailId: string): Promise<void> {
    await this.change(leadId, (team) => (team.mail = team.mail.filter(({ id }) => id !== mailId)))
  }

  async memberOf(conversationId: string): Promise<Member | undefined> {
    const leadId = leadOf(conversationId)
    return leadId ? (await this.store.read(leadId)).members.find(({ id }) => id === conversationId) : undefined
  }

  async speakerOf(conversationId: string): Promise<Speaker> {
    const [leadId, member] = [leadOf(conversationId), await this.memberOf(conversationId)]
    if (!leadId) return { leadId: conversationId, name: LEAD }
    if (!member || !isPresent(member)) throw new CodedError('forbidden', 'You are no longer in the team')
    return { leadId, name: member.name }
  }

  worktreesOf(conversationId: string): Promise<Worktrees> {
    return Worktrees.of(identityOf(this.#core.ctx, conversationId).workspace)
  }

  async recruit(leadId: string, wanted: NewMember[], isCoordinating = false): Promise<Member[]> {
    const { ctx } = this.#core
    refuseUnfit(await this.store.read(leadId), wanted)
    const workspace = identityOf(ctx, leadId).workspace ?? process.cwd()
    const repository = wanted.some(({ worktree }) => worktree) ? await this.worktreesOf(leadId) : undefined
    const members: Member[] = []
    for (const { name, role = '', worktree: isApart, planFirst = false, task } of wanted) {
      const tag = newTag()
      const worktrees = isApart ? repository : undefined
      const worktree = worktrees && `${name}-${tag}`
      if (worktree) await worktrees.create(worktree)
      const [id, folder] = [memberIdOf(leadId, tag), worktree ? worktrees.workspaceIn(worktree) : workspace]
      await openMember(ctx, id, folder, name)
      members.push({
        name,
        id,
        role,
        folder,
        worktree,
        state: 'active',
        isOneOff: task !== undefined,
        needsPlan: planFirst,
        hasReported: true,
      })
    }
    await this.change(leadId, (team) => {
      refuseUnfit(team, wanted)
      for (const member of members) enrol(team, member)
      team.isCoordinating ||= isCoordinating
      for (const { name, task } of wanted) if (task) addTask(team, { title: name, details: task, owner: name })
    })
    return members
  }

  async send({ leadId, name }: Speaker, to: string, kind: MessageKind, text: string): Promise<string[]> {
    if (kind !== 'shutdown' && this.#rate.isUsedUp(`${leadId} ${name}`)) {
      throw new CodedError(
        'rate-limited',
        `You have sent ${MAX_MESSAGES_A_MINUTE} messages in a minute. End your turn, and wait for replies.`,
      )
    }
    if (kind !== 'shutdown') this.#rate.count(`${leadId} ${name}`)
    const readers = await this.change(leadId, (team) => send(team, name, to, kind, text))
    const leaving = (await this.store.read(leadId)).members.filter(({ state }) => state === 'leaving')
    for (const member of leaving) if (!isRunning(this.#core.ctx, member.id)) await this.retire(leadId, member)
    return readers
  }

  /** Its changes are committed before anyone hears that it is done. */
  async complete({ leadId, name }: Speaker, id: number, summary: string): Promise<string> {
    const team = await this.store.read(leadId)
    const { title } = ownTask(team, name, id)
    const worktree = name === LEAD ? undefined : presentMember(team, name).worktree
    const about = worktree ? await this.#commit(leadId, worktree, `${oneLine(title, 72)}\n\n${summary}`) : ''
    await this.change(leadId, (now) => complete(now, name, id, shorten(summary, MAX_TEXT_LENGTH), about))
    return about
  }

  /** Work that a message has asked for belongs to no task, so nothing else would commit it. Empty if there is none. */
  async commitLooseWork(leadId: string, { name, worktree }: Member): Promise<string> {
    if (!worktree) return ''
    const hasWork = await this.worktreesOf(leadId)
      .then((worktrees) => worktrees.hasUncommitted(worktree))
      .catch(() => false)
    return hasWork ? this.#commit(leadId, worktree, `Work of ${name}`) : ''
  }

  /** Cancels the member that works on it. What that had not finished stays in its worktree, uncommitted. */
  async stopTask(leadId: string, id: number): Promise<void> {
    const team = await this.store.read(leadId)
    const { status, owner = LEAD } = taskOf(team, id)
    if (status === 'done' || status === 'stopped') throw new CodedError('invalid', `Task ${id} is ${status} already`)
    if (status === 'working' && owner !== LEAD) await this.stop(leadId, owner, false)
    else await this.change(leadId, (now) => (taskOf(now, id).status = 'stopped'))
  }

  async stop(leadId: string, name: string, isByUser: boolean): Promise<void> {
    const member = await this.change(leadId, (team) => {
      const [stopped, tasks] = [presentMember(team, name), currentTasks(team, name).map(({ id }) => id)]
      dismiss(team, stopped, 'stopped')
      const text = `The user has stopped ${name}${tasks.length > 0 ? `, and task ${tasks.join(', ')} with it` : ''}.`
      if (isByUser) enqueue(team, { from: BOARD, to: LEAD, text })
      return stopped
    })
    stopJobsOf(this.#core.ctx, member.id)
    cancelMember(this.#core.ctx, member.id)
  }

  /** For one that has come to rest for good. Its worktree goes too, unless something in it would be lost. */
  async retire(leadId: string, { id, name, worktree }: Member): Promise<void> {
    stopJobsOf(this.#core.ctx, id)
    if (worktree) {
      const worktrees = await this.worktreesOf(leadId)
      await worktrees.remove(worktree, false).catch(() => undefined)
    }
    await this.change(leadId, (team) => {
      const member = team.members.find((each) => each.name === name && isPresent(each))
      if (!member) return
      const left = currentTasks(team, name).map((task) => task.id)
      dismiss(team, member, 'gone')
      const text = `${name} has left with task ${left.join(', ')} not done, so it is back on the board.`
      if (left.length > 0) enqueue(team, { from: BOARD, to: LEAD, text })
    })
  }

  /** Resolves to what the lead is to know of the branch. A failure is told, and the files stay. */
  async #commit(leadId: string, worktree: string, message: string): Promise<string> {
    try {
      const worktrees = await this.worktreesOf(leadId)
      await worktrees.commit(worktree, message)
      const diffstat = await worktrees.diffstat(worktree)
      return diffstat
        ? `Branch ${branchOf(worktree)}, for worktree_merge "${worktree}":\n${diffstat}`
        : 'It changed no file.'
    } catch (error) {
      return `Its changes are in the worktree "${worktree}", and could not be committed: ${messageOf(error)}`
    }
  }
}

function refuseUnfit(team: Team, wanted: NewMember[]): void {
  if (team.members.filter(isPresent).length + wanted.length > MAX_MEMBERS) {
    throw new CodedError('too-large', `A team has at most ${MAX_MEMBERS} members at a time`)
  }
  const names = [LEAD, BOARD, EVERYONE, ...team.members.filter(isPresent).map(({ name }) => name)]
  for (const { name } of wanted) {
    if (names.includes(name)) throw new CodedError('taken', `The name "${name}" is taken`)
    names.push(name)
  }
}
