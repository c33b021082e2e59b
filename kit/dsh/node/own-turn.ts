// One message and the turn that answers it, in a conversation that others may be sending to as well.
import { nanoid } from 'nanoid'
import type { ChatEvent } from '../../chat/events.ts'
import type { Context } from '../context.ts'
import { loadAgent, pendingIn } from './agents.ts'
import { ChatEventReader } from './chat-events.ts'
import type { HostAgent, HostMessage, StepDecision } from './host-types.ts'
import { userMessage, wakeWith, type OutgoingMessage, type Sender } from './inbox.ts'
import { onStreamingEvent } from './logs.ts'
import { noticeMessage, sourceOf, textIn, type Notice } from './messages.ts'
import { usageOf, type Usage } from './models.ts'

export interface TurnListener {
  /**
   * Runs when the turn begins, and gives the notices that go before the message. If it rejects, the turn fails.
   * `lastNotice` is the text of the latest one from a source that the model still sees.
   */
  prepare: (lastNotice: (source: string) => string | undefined) => Promise<Notice[]>
  /** Must not throw. The last one is always `turn-ended`, also for a message that never got its turn. */
  onEvent: (event: ChatEvent) => void
  onUsage: (usage: Usage) => void
}

export interface OwnTurn {
  messageId: string
  /** Stops this turn, or takes the message out of the queue. What others have queued still runs. */
  cancel: () => void
}

type InboxEvent = { agent: HostAgent; message: HostMessage }

export async function sendForOwnTurn(
  ctx: Context,
  conversationId: string,
  { text, images, sender }: Pick<OutgoingMessage, 'text' | 'images'> & { sender: Sender },
  listener: TurnListener,
): Promise<OwnTurn> {
  const agent = await loadAgent(ctx, conversationId)
  const messageId = nanoid()
  const reader = new ChatEventReader(agent.session.header.cwd)
  let phase: 'queued' | 'running' | 'over' = 'queued'

  const emit = (event: ChatEvent): void => {
    if (phase === 'over') return
    if (event.type === 'turn-ended') {
      phase = 'over'
      for (const stop of listening) void stop()
    }
    listener.onEvent(event)
  }
  const giveUp = (): void => emit({ type: 'turn-ended', outcome: { status: 'stopped' } })
  // An edit takes a message out and puts it back, so the queue is judged only when it has settled.
  const checkQueue = (event: { agent: HostAgent }): void => {
    if (event.agent !== agent) return
    queueMicrotask(() => {
      if (phase !== 'queued') return
      if (!pendingIn(agent).some(({ id }) => id === messageId)) giveUp()
      // A turn that is stopped or fails leaves the queue standing.
      else if (agent.status === 'idle') wakeQueue(agent, sender)
    })
  }
  const lastNotice = (source: string): string | undefined => {
    const notice = agent.session.deriveMessages().findLast((message) => sourceOf(message) === source)
    return notice && textIn(notice.content)
  }
  const addNotices = async (_: unknown, next: () => Promise<StepDecision>): Promise<StepDecision> => {
    const step = await next()
    const index = step.kind === 'enter' ? step.messages.findIndex(({ id }) => id === messageId) : -1
    if (step.kind !== 'enter' || index < 0) return step
    const notices = (await listener.prepare(lastNotice)).map((notice) => noticeMessage(agent.session, notice))
    return { ...step, messages: step.messages.toSpliced(index, 0, ...notices) }
  }

  const cancel = (): void => {
    if (phase === 'queued') agent.inbox.remove(messageId)
    if (phase !== 'running') return
    agent.cancel({ kind: 'user' }, { keepInbox: true })
    wakeQueue(agent, sender)
  }

  const listening = [
    // Once the plugin is off we would not hear of the turn's end, and a later `cancel` would hit another turn.
    ctx.effect(() => () => {
      cancel()
      giveUp()
    }),
    ctx.on('agent/inbox/claimed', ({ message }: InboxEvent) => {
      if (message.id === messageId) phase = 'running'
    }),
    ctx.on('agent/inbox/discarded', checkQueue),
    ctx.on('agent/status', checkQueue),
    ctx.on('agent/disposed', (event: { agent: HostAgent }) => event.agent === agent && giveUp()),
    ctx.on('agent/pre-step', addNotices),
    onStreamingEvent(ctx, (session, event) => {
      if (session !== agent.session || phase !== 'running') return
      if (event.type === 'assistant/message' && event.data.usage) listener.onUsage(usageOf(event.data.usage))
      for (const chatEvent of reader.read(event)) emit(chatEvent)
    }),
  ]
  wakeWith(agent, userMessage({ id: messageId, text, images }, sender), sender)
  return { messageId, cancel }
}

/** The host has no call that only wakes an agent. Sending the last queued message again does, and keeps the order. */
function wakeQueue(agent: HostAgent, sender: Sender): void {
  const last = agent.inbox.nextTurn.at(-1) ?? agent.inbox.nextStep.findLast(({ source }) => source.kind === 'user')
  if (last && agent.inbox.remove(last.id)) wakeWith(agent, last, sender)
}
