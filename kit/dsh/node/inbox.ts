// The host's own queue of messages. We keep no copy of it.
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { findAgent, listAgents, loadAgent, loadedAgent, pendingIn } from './agents.ts'
import type { HostAgent, HostBlock, HostEvent, HostMessage } from './host-types.ts'
import type { StoredImage } from './images.ts'
import { limited } from './limit.ts'
import { eventsOf, sessionStore } from './logs.ts'
import { marksOf, plainIdOf, withMarks } from './marks.ts'
import { imageIdsIn, textIn } from './messages.ts'

export type Placement = 'next-turn' | 'next-step'

export interface QueuedMessage {
  id: string
  placement: Placement
  text: string
  imageCount: number
}

/** A turn that takes in a message from a limited sender can only read. See limited-turns.ts. */
export interface Sender {
  id: string
  isLimited: boolean
  /** The surface that it sends from, where that is not the bridge. */
  entryPoint?: string
}

export interface OutgoingMessage {
  /** Chosen by the sender. A conversation takes each id once, also after a restart. */
  id: string
  text: string
  images: StoredImage[]
  /** `send` wakes the agent and loads the conversation. The others only add to the queue of a loaded one. */
  delivery: 'send' | Placement
}

/** What the user has queued, in the order in which the agent will take it. */
export function queuedMessages(ctx: Context, conversationId: string): QueuedMessage[] {
  const inbox = findAgent(ctx, conversationId)?.inbox
  const describe = (placement: Placement, messages: readonly HostMessage[] = []): QueuedMessage[] =>
    messages
      .filter(({ source }) => source.kind === 'user')
      .map(({ id, content }) => ({ id, placement, text: textIn(content), imageCount: imageIdsIn(content).length }))
  return [...describe('next-step', inbox?.nextStep), ...describe('next-turn', inbox?.nextTurn)]
}

/** Resolves once the message is on disk. */
export async function deliver(ctx: Context, to: string, outgoing: OutgoingMessage, sender: Sender): Promise<void> {
  const { id, delivery } = outgoing
  const agent = delivery === 'send' ? await loadAgent(ctx, to) : loadedAgent(ctx, to)
  if (!hasTaken(agent, id)) {
    const message = userMessage(outgoing, sender)
    if (delivery === 'send') wakeWith(agent, message, sender)
    else agent.inbox.append(delivery, message)
  }
  await sessionStore(ctx).flush(agent.session)
}

/** Keeps its place in the queue, and its images. */
export function editQueued(ctx: Context, conversationId: string, id: string, text: string, sender: Sender): void {
  const { agent, message } = findQueued(ctx, conversationId, id)
  const content: HostBlock[] = [...message.content.filter(({ type }) => type !== 'text'), { type: 'text', text }]
  agent.inbox.replace(id, from(sender, { ...message, content }))
}

export function removeQueued(ctx: Context, conversationId: string, id: string): void {
  findQueued(ctx, conversationId, id).agent.inbox.remove(id)
}

/** The running turn takes it at its next step. An idle agent starts a turn with it. */
export function sendQueuedNow(ctx: Context, conversationId: string, id: string, sender: Sender): void {
  const { agent, message } = findQueued(ctx, conversationId, id)
  agent.inbox.remove(id)
  if (agent.status === 'running') return agent.steer(from(sender, message))
  // An idle agent takes the head of the queue with whatever steers it. Putting this one there sends it alone.
  const others = agent.inbox.nextTurn.slice()
  for (const other of others) agent.inbox.remove(other.id)
  agent.followup(from(sender, message))
  for (const other of others) agent.inbox.append('next-turn', sender.isLimited ? limited(other) : other)
}

/** Stops the running turn and keeps the queue. Says whether there was a turn to stop. */
export function stopTurn(ctx: Context, conversationId: string): boolean {
  if (findAgent(ctx, conversationId)?.status !== 'running') return false
  loadedAgent(ctx, conversationId).cancel({ kind: 'user' }, { keepInbox: true })
  return true
}

/** For a sender who has lost rights: takes what it has queued out of every queue, or marks it as limited. */
export function demoteQueued(ctx: Context, senderId: string, how: 'remove' | 'limit'): void {
  for (const agent of listAgents(ctx)) {
    for (const message of pendingIn(agent).filter((queued) => marksOf(queued).sender === senderId)) {
      if (how === 'remove') agent.inbox.remove(message.id)
      else agent.inbox.replace(message.id, limited(message))
    }
  }
}

/** For kit/dsh only. Waking an idle agent also runs what was left in its queue, which is then the sender's doing. */
export function wakeWith(agent: HostAgent, message: HostMessage, sender: Sender): void {
  if (sender.isLimited && agent.status === 'idle') {
    for (const parked of agent.inbox.nextTurn.slice()) agent.inbox.replace(parked.id, limited(parked))
  }
  agent.followup(message)
}

/** For kit/dsh only. A shutdown empties the queue, so having been in it counts only if that was in this process. */
export function hasTaken(agent: HostAgent, id: string): boolean {
  const isIt = (message: HostMessage): boolean => plainIdOf(message) === id
  const isLogged = ({ type, data, time }: HostEvent): boolean =>
    type === 'user/message'
      ? isIt(data)
      : type === 'agent/inbox/spliced' && time >= performance.timeOrigin && data.inserted.some(isIt)
  return pendingIn(agent).some(isIt) || eventsOf(agent.session).some(isLogged)
}

/** For kit/dsh only. */
export function userMessage({ id, text, images }: Omit<OutgoingMessage, 'delivery'>, sender: Sender): HostMessage {
  const content: HostBlock[] = text.trim() === '' ? images : [...images, { type: 'text', text }]
  return from(sender, { id, role: 'user', content, source: { kind: 'user' } })
}

function findQueued(ctx: Context, conversationId: string, id: string): { agent: HostAgent; message: HostMessage } {
  const agent = loadedAgent(ctx, conversationId)
  const message = pendingIn(agent).find((queued) => queued.id === id)
  if (message?.source.kind !== 'user') throw new CodedError('not-queued', 'This message is no longer in the queue')
  return { agent, message }
}

function from({ id, isLimited, entryPoint = 'bridge' }: Sender, message: HostMessage): HostMessage {
  const signed = withMarks(message, { sender: id, entryPoint })
  return isLimited ? limited(signed) : signed
}
