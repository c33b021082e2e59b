// What the user can do to worktrees, from the panel and from /worktree.
import { randomUUID } from 'node:crypto'
import { CodedError } from '../../../../kit/base/errors.ts'
import { createConversation, loadedConversations } from '../../../../kit/dsh/node/controls.ts'
import { isRunning } from '../../../../kit/dsh/node/activity.ts'
import { identityOf, rightsOf } from '../../../../kit/dsh/node/standing.ts'
import { ensureWorkspace } from '../../../../kit/dsh/node/workspaces.ts'
import { isInside } from '../../../../kit/access/containment.ts'
import type { Core } from '../core.ts'
import type { Situation } from '../situation.ts'
import { isPresent, type Member } from '../teams/team.ts'
import { listOf } from './changes.ts'
import { branchOf, Worktrees } from './worktrees.ts'

export class WorktreeManager {
  readonly worktrees: Worktrees
  readonly #core: Core
  readonly #conversationId: string

  static async of(core: Core, { workspace, conversationId }: Situation): Promise<WorktreeManager> {
    return new WorktreeManager(core, await Worktrees.of(workspace), conversationId)
  }

  private constructor(core: Core, worktrees: Worktrees, conversationId: string) {
    this.worktrees = worktrees
    this.#core = core
    this.#conversationId = conversationId
  }

  /** Resolves to the id of a new conversation in it, which has no more rights than this one. */
  async open(name: string): Promise<string> {
    const { ctx } = this.#core
    if (!(await this.worktrees.describe(name)).isWhole)
      throw new CodedError('not-found', `"${name}" has only its branch left`)
    const id = `session-${randomUUID()}`
    const permission = rightsOf(ctx, this.#conversationId).permission === 'read-only' ? 'read-only' : 'workspace-write'
    const workspaceId = await ensureWorkspace(ctx, this.worktrees.workspaceIn(name), branchOf(name))
    await createConversation(ctx, id, { workspaceId, permission })
    return id
  }

  /** Commits what is in it first, unless that is a member's unfinished work. Resolves to the paths that changed. */
  async merge(name: string): Promise<string[]> {
    const { isWhole, folder, uncommitted, unmerged } = await this.worktrees.describe(name)
    const member = await this.#memberIn(name)
    if (member && uncommitted.length > 0 && unmerged.length === 0) {
      throw new CodedError(
        'has-work',
        `Not merged, since ${member.name} has not finished these: ${listOf(uncommitted)}. To keep them, commit them in ${folder}`,
      )
    }
    if (isWhole && !member) {
      this.#refuseIfBusy(name, folder)
      await this.worktrees.commit(name, `Work in ${name}`)
    }
    return this.worktrees.merge(name).finally(this.#core.changed)
  }

  async remove(name: string, mayLoseIgnored: boolean): Promise<void> {
    const member = await this.#memberIn(name)
    if (member && isPresent(member))
      throw new CodedError('in-use', `"${name}" is ${member.name}'s, who is still in the team`)
    this.#refuseIfBusy(name, (await this.worktrees.describe(name)).folder)
    await this.worktrees.remove(name, mayLoseIgnored)
    this.#core.changed()
  }

  #refuseIfBusy(name: string, folder: string): void {
    const { ctx } = this.#core
    const worksThere = (id: string): boolean =>
      isRunning(ctx, id) && isInside(folder, identityOf(ctx, id).workspace ?? '/')
    if (loadedConversations(ctx).some(worksThere)) throw new CodedError('in-use', `An agent is at work in "${name}"`)
  }

  async #memberIn(name: string): Promise<Member | undefined> {
    const store = this.#core.teams?.store
    const teams = store ? await Promise.all((await store.leads()).map((leadId) => store.read(leadId))) : []
    return teams.flatMap(({ members }) => members).find(({ worktree }) => worktree === name)
  }
}
