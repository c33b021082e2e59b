import { toFailure, type Failure } from '../../base/errors.ts'
import type { ChatEvent } from '../../chat/events.ts'
import { isRunning, reduceTranscript } from '../../chat/transcript.ts'
import type { Context } from '../context.ts'
import { findAgent } from './agents.ts'
import { ChatEventReader } from './chat-events.ts'
import { pageOf, type HistoryPage } from './history.ts'
import type { HostAgent, HostEvent } from './host-types.ts'
import { queuedMessages, type QueuedMessage } from './inbox.ts'
import { lastEvent, onStreamingEvent, readLog, sessionStore, streamingLogOf, type Log } from './logs.ts'
import { permissionOf, type Permission } from './permissions.ts'

export interface ConversationInfo {
  title: string
  workspace?: string
  isLoaded: boolean
  permission?: Permission
  isPlanning: boolean
  queue: QueuedMessage[]
}

export type ConversationSnapshot = HistoryPage & { info: ConversationInfo }

export interface ConversationWatcher {
  /** Comes first, and again whenever the host loads or unloads the conversation. */
  onSnapshot: (snapshot: ConversationSnapshot) => void
  /** Comes in place of the first snapshot. One still follows if the conversation is made later. */
  onFailure: (failure: Failure) => void
  onChatEvent: (event: ChatEvent) => void
  onInfo: (changes: Partial<ConversationInfo>) => void
}

/** Reports on one conversation until `signal` aborts, without loading it. Resolves after the first report. */
export async function watchConversation(
  ctx: Context,
  id: string,
  watcher: ConversationWatcher,
  signal: AbortSignal,
): Promise<void> {
  let reader: ChatEventReader | undefined
  const startFrom = (log: Log, isLoaded: boolean): void => {
    reader = new ChatEventReader(log.header.cwd)
    const { transcript, hasOlder } = pageOf(log, log.events.length, reader)
    const wasCutOff = !isLoaded && isRunning(transcript)
    watcher.onSnapshot({
      transcript: wasCutOff ? reduceTranscript(transcript, CUT_OFF) : transcript,
      hasOlder,
      info: infoOf(log, isLoaded, isLoaded ? queuedMessages(ctx, id) : []),
    })
  }
  const restartWith =
    (isLoaded: boolean) =>
    ({ agent }: { agent: HostAgent }): void => {
      if (agent.id === id) startFrom(streamingLogOf(agent.session), isLoaded)
    }
  const listeners = [
    ctx.on('agent/created', restartWith(true)),
    ctx.on('agent/disposed', restartWith(false)),
    onStreamingEvent(ctx, (session, event) => {
      if (session.id !== id || !reader) return
      for (const chatEvent of reader.read(event)) watcher.onChatEvent(chatEvent)
      const changes = infoChangeOf(event)
      if (changes) watcher.onInfo(changes)
      // The inbox changes just after its event is logged.
      if (event.type === 'agent/inbox/spliced') queueMicrotask(() => watcher.onInfo({ queue: queuedMessages(ctx, id) }))
    }),
  ]
  signal.addEventListener('abort', () => {
    for (const stop of listeners) void stop()
  })

  const stored = await readLog(ctx, id).catch(toFailure)
  if (reader) return
  const loaded = sessionStore(ctx).get(id)
  if ('events' in stored) startFrom(loaded ? streamingLogOf(loaded) : stored, findAgent(ctx, id) !== undefined)
  else watcher.onFailure(stored)
}

const CUT_OFF: ChatEvent = { type: 'turn-ended', outcome: { status: 'stopped' } }

function infoOf(log: Log, isLoaded: boolean, queue: QueuedMessage[]): ConversationInfo {
  const latest = [lastEvent(log, 'session/title'), lastEvent(log, 'sandbox/mode'), lastEvent(log, 'plan/mode')]
  const blank: ConversationInfo = { title: '', workspace: log.header.cwd, isLoaded, isPlanning: false, queue }
  return latest.reduce((info, event) => ({ ...info, ...(event && infoChangeOf(event)) }), blank)
}

function infoChangeOf({ type, data }: HostEvent): Partial<ConversationInfo> | undefined {
  if (type === 'session/title') return { title: data.title }
  if (type === 'sandbox/mode') return { permission: permissionOf(data.mode) }
  return type === 'plan/mode' ? { isPlanning: data.active } : undefined
}
