import { resolve } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import { forkConversation } from '../../../../kit/dsh/node/fork.ts'
import { storeImage, type StoredImage } from '../../../../kit/dsh/node/images.ts'
import { Models } from '../../../../kit/dsh/node/models.ts'
import type { TurnListener } from '../../../../kit/dsh/node/own-turn.ts'
import { listWorkspaces } from '../../../../kit/dsh/node/workspaces.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import { beginConversation, cardModel } from '../begin-conversation.ts'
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
    const user = fingerprintOf(request.text)
    const route = await this.#route(threads, request, user, pinned)
    const { base, unseen } = route
    const current = pinned ?? base?.turn.conversationId
    const images = await this.#storeImages(request, current)

    const [asked, waiting] =
      [...this.#runs].find(([node, run]) => run.isParked && isAnswerTo(node, route, user, pinned)) ?? []
    if (asked && waiting && images.length === 0) {
      const reply = await waiting.answer(request.text, this.#models.sender)
      this.#runs.delete(asked)
      return this.#track(threads, threads.add(asked, [], request.text, asked.turn), waiting, reply)
    }
    for (const [node, run] of this.#runs) {
      const isRedone = node.user === user && node.parent === base?.id
      if (run.isUnattended && (isRedone || node.turn?.conversationId === current)) run.cancel()
    }

    const conversationId = pinned ?? (await this.#conversationFor(route))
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

  async #route({ tree }: Threads, { history }: ChatRequest, user: string, pinned: string | undefined): Promise<Route> {
    const match = tree.match(history, (node) => this.#runs.get(node)?.isParked === true)
    const isKept = (latest: ThreadNode): boolean =>
      this.#runs.get(latest)?.reply.isAwaited === true || (this.#fruitless.has(latest) && latest.user === user)
    const route = routeOf(tree, history, match, isKept)
    const conversationId = route.base?.turn.conversationId
    // A picked conversation has its own history, so only the new message goes there.
    if (pinned) return { base: conversationId === pinned ? route.base : undefined, isFork: false, unseen: [] }
    const isUsable = conversationId === undefined || (await this.#models.canContinue(conversationId))
    return isUsable ? route : { isFork: false, unseen: history }
  }

  async #conversationFor({ base, isFork }: Route): Promise<string> {
    const { ctx, settings } = this.#bridge
    if (base && !isFork) return base.turn.conversationId
    const id = this.#models.newConversationId()
    const { permission, workspace: path } = settings.get()
    if (base)
      return forkConversation(ctx, base.turn.conversationId, { id, permission, throughMessage: base.turn.messageId })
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
    const models = new Models(ctx)
    const model = conversationId
      ? await modelChoices.current(conversationId)
      : ((await cardModel(this.#bridge)) ?? models.defaultModel())
    if (!(await models.limits(model)).acceptsImages)
      throw new CodedError('needs-vision', `${model.model} cannot read images`)
    return Promise.all(images.map((image) => storeImage(ctx, image)))
  }

  #track(threads: Threads, node: ThreadNode, run: Run, reply: Reply): Reply {
    this.#runs.set(node, run)
    void run.ended.then(() => this.#runs.delete(node))
    void reply.read().then(({ status }) => {
      const text = reply.whole('text')
      threads.end(node, text, run.isParked)
      if (status === 'failed' && text === '' && !reply.hasRunTools) this.#fruitless.add(node)
      const isWhole = status === 'completed' || status === 'truncated'
      if (isWhole) reply.isDelivered.subscribe(() => threads.close(node, text))
    })
    return reply
  }
}

/** In a picked conversation the history may be missing, so there any new message answers. */
function isAnswerTo(asked: ThreadNode, { base, unseen }: Route, user: string, pinned: string | undefined): boolean {
  if (base === asked) return unseen.length === 0
  return pinned !== undefined && asked.turn?.conversationId === pinned && asked.user !== user
}
