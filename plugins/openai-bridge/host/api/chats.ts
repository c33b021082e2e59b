import { resolve } from 'node:path'
import { CodedError, hasCode } from '../../../../kit/base/errors.ts'
import { forkConversation } from '../../../../kit/dsh/node/fork.ts'
import { storeImage, type StoredImage } from '../../../../kit/dsh/node/images.ts'
import { Models } from '../../../../kit/dsh/node/models.ts'
import type { TurnListener } from '../../../../kit/dsh/node/own-turn.ts'
import { listWorkspaces } from '../../../../kit/dsh/node/workspaces.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import { beginConversation, startingModel } from '../begin-conversation.ts'
import type { Bridge } from '../bridge.ts'
import { withEffort } from './effort.ts'
import type { ModelList } from './model-list.ts'
import { historyNotice, instructionsNotice, INSTRUCTIONS_SOURCE } from './notices.ts'
import type { Reply } from './reply.ts'
import type { ChatRequest, Exchange } from './request.ts'
import { Run } from './run.ts'
import { fingerprintOf } from './threads/fingerprint.ts'
import { routeOf, type Route } from './threads/route.ts'
import type { ThreadNode } from './threads/thread-tree.ts'
import { Threads } from './threads/threads.ts'

/** Takes one key's messages to their conversations. Calls must not overlap. */
export class Chats {
  readonly #bridge: Bridge
  readonly #keyId: string
  readonly #models: ModelList
  /** The turns that have not ended, by the exchange that each is at. */
  readonly #runs = new Map<ThreadNode, Run>()
  /** Exchanges that failed before the agent did anything. The same message again needs no fork. */
  readonly #fruitless = new WeakSet<ThreadNode>()
  #threads: Threads | undefined

  constructor(bridge: Bridge, keyId: string, models: ModelList) {
    this.#bridge = bridge
    this.#keyId = keyId
    this.#models = models
  }

  /** `pinned` is the conversation that the client has picked as its model. */
  async send(request: ChatRequest, pinned: string | undefined): Promise<Reply> {
    const threads = (this.#threads ??= await Threads.open(this.#bridge.folder, this.#keyId))
    threads.requireRoom()
    const find = (): Promise<Route> => this.#route(threads, request, pinned)
    const found = await find()
    const current = pinned ?? found.base?.turn?.conversationId
    const images = await this.#storeImages(request, current)

    const asked = images.length === 0 ? this.#questionAnsweredBy(threads, request, found, pinned) : undefined
    const asking = asked && this.#runs.get(asked)
    const answered = await asking?.answer(request.text, this.#models.sender)
    if (asked && asking && answered) {
      this.#runs.delete(asked)
      return this.#track(threads, threads.add(asked, [], request.text, asked.turn), asking, answered)
    }

    const user = fingerprintOf(request.text)
    const isRedone = (node: ThreadNode): boolean => !pinned && node.user === user && node.parent === found.base?.id
    const dropped = [...this.#runs].flatMap(([node, run]) =>
      run.isUnattended && (isRedone(node) || node.turn?.conversationId === current) ? run : [],
    )
    for (const run of dropped) run.cancel()
    // A message that leaves the queue is one that the agent has not seen after all.
    const unqueued = await Promise.all(dropped.flatMap(({ hasBegun, ended }) => (hasBegun ? [] : ended)))
    const route = unqueued.length > 0 ? await find() : found
    const { conversationId, base, unseen } = pinned
      ? { ...route, conversationId: pinned }
      : await this.#open(route, request.history)

    // Messages that got no answer are part of the new one.
    const told = unseen.slice(0, unseen.findLastIndex(({ reply }) => reply !== '') + 1)
    const text = [...unseen.slice(told.length).map((exchange) => exchange.user), request.text].join('\n\n')
    const run = new Run(this.#bridge, conversationId, request.text)
    const messageId = await run.start(
      { text, images, sender: this.#models.sender },
      this.#preparation(request, conversationId, told),
    )
    return this.#track(threads, threads.add(base, unseen, request.text, { conversationId, messageId }), run, run.reply)
  }

  async close(): Promise<void> {
    for (const run of this.#runs.values()) run.cancel()
    await this.#threads?.stopWriting()
  }

  async #route({ tree }: Threads, { history, text }: ChatRequest, pinned: string | undefined): Promise<Route> {
    const isParked = (node: ThreadNode): boolean => this.#runs.get(node)?.isParked === true
    if (pinned) {
      // A picked conversation has a history of its own, so only the new message goes there.
      const last = tree.match(history.slice(-1), isParked)?.node
      return { base: last?.turn?.conversationId === pinned ? last : undefined, unseen: [] }
    }
    const isKept = (latest: ThreadNode): boolean =>
      this.#runs.get(latest)?.reply.isAwaited === true ||
      (this.#fruitless.has(latest) && latest.user === fingerprintOf(text))
    const route = routeOf(tree, history, tree.match(history, isParked), isKept)
    const conversationId = route.base?.turn?.conversationId
    return conversationId === undefined || (await this.#models.canContinue(conversationId))
      ? route
      : { unseen: history }
  }

  #questionAnsweredBy(
    { tree }: Threads,
    { history, text }: ChatRequest,
    { base, unseen }: Route,
    pinned: string | undefined,
  ): ThreadNode | undefined {
    if (!pinned || history.length > 0) return unseen.length === 0 ? base : undefined
    // Without a history any message answers, except the turn's own first one again.
    const isRepeat = (node: ThreadNode): boolean =>
      node.user === fingerprintOf(text) && tree.parentOf(node)?.turn !== node.turn
    return [...this.#runs.keys()].find((node) => node.turn?.conversationId === pinned && !isRepeat(node))
  }

  /** Continues, forks or begins the conversation. The route changes if a fork turns out to be impossible. */
  async #open(route: Route, history: Exchange[]): Promise<Route & { conversationId: string }> {
    const [kept, undone] = [route.base?.turn, route.undone?.turn]
    if (!kept) return { ...route, conversationId: await this.#begin() }
    if (!undone) return { ...route, conversationId: kept.conversationId }
    const { ctx, settings } = this.#bridge
    const between = { kept: kept.messageId, undone: undone.messageId }
    const options = { id: this.#models.newConversationId(), permission: settings.get().permission, between }
    try {
      return { ...route, conversationId: await forkConversation(ctx, kept.conversationId, options) }
    } catch (error) {
      if (!hasCode(error, 'no-completed-turn')) throw error
      return this.#open({ unseen: history }, history)
    }
  }

  async #begin(): Promise<string> {
    const { ctx, settings } = this.#bridge
    const id = this.#models.newConversationId()
    const path = settings.get().workspace
    const workspaces = listWorkspaces(ctx)
    const workspace = path ? workspaces.find((known) => known.path === resolve(userPath(path))) : workspaces.at(-1)
    if (!workspace)
      throw new CodedError(
        'no-workspace',
        path ? `${path} is not a workspace in DSH` : 'DSH has no workspace yet. Add one first',
      )
    await beginConversation(this.#bridge, id, workspace.id)
    return id
  }

  #preparation(
    { instructions, effort }: ChatRequest,
    conversationId: string,
    told: Exchange[],
  ): TurnListener['prepare'] {
    const { ctx, modelChoices } = this.#bridge
    return async (lastNotice) => {
      if (effort) {
        const model = await modelChoices.current(conversationId)
        const wanted = await withEffort(ctx, model, effort)
        if (wanted.reasoningEffort !== model.reasoningEffort) await modelChoices.choose(conversationId, wanted)
      }
      return [...instructionsNotice(instructions, lastNotice(INSTRUCTIONS_SOURCE)), ...historyNotice(told)]
    }
  }

  async #storeImages({ images }: ChatRequest, conversationId: string | undefined): Promise<StoredImage[]> {
    if (images.length === 0) return []
    const { ctx, modelChoices } = this.#bridge
    const model = conversationId ? await modelChoices.current(conversationId) : await startingModel(this.#bridge)
    if (!(await new Models(ctx).limits(model)).acceptsImages)
      throw new CodedError('needs-vision', `${model.model} cannot read images`)
    return Promise.all(images.map((image) => storeImage(ctx, image)))
  }

  #track(threads: Threads, node: ThreadNode, run: Run, reply: Reply): Reply {
    this.#runs.set(node, run)
    void run.ended.then(() => {
      this.#runs.delete(node)
      if (!run.hasBegun) threads.disown(node)
    })
    this.#record(threads, node, reply)
    return reply
  }

  /** Apart from `#track`, so that a reply that is kept for a retry does not hold on to its run. */
  #record(threads: Threads, node: ThreadNode, reply: Reply): void {
    void reply.read().then(({ status }) => {
      const text = reply.whole('text')
      threads.end(node, text)
      if (status === 'failed' && text === '' && !reply.hasRunTools) this.#fruitless.add(node)
      const isWhole = status === 'completed' || status === 'truncated'
      if (isWhole) reply.isDelivered.subscribe(() => threads.close(node))
    })
  }
}
