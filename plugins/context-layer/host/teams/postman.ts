import { messageOf } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { loadConversation } from '../../../../kit/dsh/node/controls.ts'
import { openMember } from '../../../../kit/dsh/node/members.ts'
import { hasReceived, postTo } from '../../../../kit/dsh/node/posting.ts'
import { withoutTags } from '../../../../kit/dsh/node/prompt-section.ts'
import type { Worktrees } from '../worktrees/worktrees.ts'
import type { TeamStore } from './store.ts'
import { LEAD, presentMember, type Mail, type Team } from './team.ts'

export const MAIL_SOURCE = 'team'

interface Teams {
  store: TeamStore
  received(leadId: string, mailId: string): Promise<void>
  worktreesOf(conversationId: string): Promise<Worktrees>
}

/** Puts mail before its readers. It stays stored until it is in a reader's history, and no reader gets one twice. */
export class Postman {
  readonly #ctx: Context
  readonly #teams: Teams
  readonly #posted = new Set<string>()
  /** By reader, so that each gets its mail in order, and a slow merge holds up nobody else. */
  readonly #queues = new Map<string, Promise<unknown>>()

  constructor(ctx: Context, teams: Teams) {
    this.#ctx = ctx
    this.#teams = teams
  }

  async deliver(leadId: string): Promise<void> {
    const team = await this.#teams.store.read(leadId)
    const deliveries = team.mail
      .filter(({ id }) => !this.#posted.has(id))
      .map((mail) => {
        const reader = `${leadId} ${mail.to}`
        const delivery = Promise.resolve(this.#queues.get(reader)).then(() => this.#post(leadId, team, mail))
        this.#posted.add(mail.id)
        this.#queues.set(
          reader,
          delivery.catch(() => this.#posted.delete(mail.id)),
        )
        return delivery
      })
    await Promise.all(deliveries)
  }

  async #post(leadId: string, team: Team, { id, from, to, text, builtOn = [] }: Mail): Promise<void> {
    const member = to === LEAD ? undefined : presentMember(team, to)
    const readerId = member?.id ?? leadId
    await loadConversation(this.#ctx, leadId)
    if (member) await openMember(this.#ctx, member.id, member.folder, member.name)
    if (hasReceived(this.#ctx, readerId, id)) return this.#teams.received(leadId, id)

    const notes: string[] = []
    for (const other of builtOn) notes.push(await this.#bring(leadId, other, member?.worktree))
    // It may have been stopped meanwhile.
    if (!(await this.#teams.store.read(leadId)).mail.some((mail) => mail.id === id)) return
    const body = withoutTags([text, ...notes].join('\n'))
    const notice = {
      source: MAIL_SOURCE,
      summary: `${from}: ${oneLine(text, 100)}`,
      text: `<team-message from="${from}">\n${body}\n</team-message>`,
    }
    await postTo(this.#ctx, readerId, id, notice)
  }

  async #bring(leadId: string, from: string, into: string | undefined): Promise<string> {
    if (!into)
      return `The earlier work is in the worktree "${from}", and is in your folder only if the lead has merged it.`
    return (await this.#teams.worktreesOf(leadId)).merge(from, into).then(
      () => `The earlier work of "${from}" is in your folder.`,
      (error: unknown) => `The earlier work of "${from}" could not be brought into your folder. ${messageOf(error)}`,
    )
  }
}
