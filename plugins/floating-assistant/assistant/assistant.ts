import { nanoid } from 'nanoid'
import { CodedError, toFailure, type Failure } from '../../../kit/base/errors.ts'
import { Cell, type Dispose } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { answerOf, isRunning, type Transcript } from '../../../kit/chat/transcript.ts'
import { ReadingPosition } from '../../../kit/chat/web/use-stick-to-bottom.ts'
import { conversationTopic } from '../../../kit/dsh/conversation-topic.ts'
import { withStorage } from '../../../kit/ui/browser-storage.ts'
import { copyText } from '../../../kit/ui/clipboard.ts'
import { language, textsOf } from '../../../kit/ui/locale.ts'
import { otherLanguage } from '../../../kit/ui/translation.ts'
import { CONVERSATION_PREFIX, MAX_CLIPBOARD_LENGTH, PLUGIN } from '../constants.ts'
import type { AssistantApi } from '../protocol.ts'
import { assistantTopic, type AssistantState } from '../state.ts'
import { fingerprintOf, readClipboard, withQuote, type Clip } from './clip.ts'
import { assistantMessages } from './messages.ts'
import { Voice } from './voice/voice.ts'

export const ACTIONS = ['explain', 'translate', 'summarise', 'rewrite'] as const
const LAST_CLIP = 'sidekick.assistant.last-clip'

/** What the host's page and the resident window each do in their own way. */
export interface Surface {
  hide: () => void
  openInMain: (conversationId: string) => Promise<unknown>
}

export interface Conversation {
  id: string
  title: string
  transcript: Transcript
  hasOlder: boolean
  position: ReadingPosition
}

/** All that the assistant's view shows and does. It outlives the view, so hiding loses nothing. */
export class Assistant {
  readonly link: Link
  readonly call: Caller<AssistantApi>
  readonly surface: Surface
  readonly voice: Voice
  readonly state = new Cell<AssistantState | undefined>(undefined)
  readonly conversation = new Cell(blankConversation())
  readonly draft = new Cell('')
  readonly clip = new Cell<Clip | undefined>(undefined)
  readonly isShown = new Cell(false)
  readonly isPinned = new Cell(false)
  /** The earlier conversations show in place of this one. */
  readonly isListing = new Cell(false)
  readonly isSending = new Cell(false)
  readonly failure = new Cell<Failure | undefined>(undefined)
  /** The answer that the key for it has just copied. */
  readonly copied = new Cell('')
  #unfollow: Dispose | undefined
  /** Of the message that is being sent, for as long as it has not arrived. */
  #unsent: { text: string; id: string } | undefined

  constructor(link: Link, surface: Surface) {
    this.link = link
    this.call = link.caller<AssistantApi>(PLUGIN)
    this.surface = surface
    this.voice = new Voice(this)
  }

  connect(): Dispose {
    const stop = this.link.follow(assistantTopic, (state) => {
      const wasEarly = !this.state.get() && this.isShown.get()
      this.state.set(state)
      // It was opened before it knew whether it may read the clipboard.
      if (wasEarly) void this.shown()
    })
    const stopVoice = this.voice.connect()
    return () => {
      stop()
      stopVoice()
      this.#unfollow?.()
    }
  }

  /** The surface calls this once it has the focus, without which the clipboard cannot be read. */
  async shown(): Promise<void> {
    this.isShown.set(true)
    // A clip that was passed over is stale, unless the user has begun to write about it.
    if (this.draft.get() === '') this.clip.set(undefined)
    const clip = this.state.get()?.settings.clipboard ? await readClipboard() : undefined
    if (clip && (await this.#isNew(clip))) this.clip.set(clip)
  }

  hidden(): void {
    this.isShown.set(false)
    this.isListing.set(false)
    this.copied.set('')
  }

  /** Without an id, a new conversation. */
  open(id?: string): void {
    this.#unfollow?.()
    this.#unfollow = undefined
    this.voice.speaker.stop()
    this.failure.set(undefined)
    this.isListing.set(false)
    this.conversation.set({ ...blankConversation(), ...(id && { id }) })
    if (id) this.#follow(id)
  }

  /** Sends the draft, or else `words` and leaves the draft. Either goes with the clip. */
  send(words?: string): Promise<void> {
    return this.#send(words, this.clip.get())
  }

  /** After a failed turn. The question and its clip are in the conversation already. */
  retry(): Promise<void> {
    return this.#send(textsOf(assistantMessages).tryAgain, undefined)
  }

  async #send(words: string | undefined, clip: Clip | undefined): Promise<void> {
    const [{ id: conversationId, position, transcript }, draft] = [this.conversation.get(), this.draft.get()]
    const text = withQuote(words ?? draft, clip)
    if (this.isSending.get() || (text.trim() === '' && !clip)) return
    this.#unsent = this.#unsent?.text === text ? this.#unsent : { text, id: nanoid() }
    const messageId = this.#unsent.id
    this.isSending.set(true)
    this.isListing.set(false)
    this.copied.set('')
    await this.attempt(async () => {
      if (clip?.kind === 'text' && clip.text.length > MAX_CLIPBOARD_LENGTH) throw new CodedError('long-clip', '')
      const image = clip?.kind === 'image' ? clip : undefined
      await this.call('send', { conversationId, messageId, text, image, title: textsOf(assistantMessages).assistant })
      this.#unsent = undefined
      if (this.clip.get() === clip) this.clip.set(undefined)
      if (this.conversation.get().id === conversationId) this.voice.sent(text, transcript, words === undefined)
      // What was typed meanwhile stays.
      if (words === undefined && this.draft.get().startsWith(draft))
        this.draft.set(this.draft.get().slice(draft.length))
      if (this.conversation.get().id === conversationId && !this.#unfollow) this.#follow(conversationId)
      position.follow()
    })
    this.isSending.set(false)
  }

  async act(action: (typeof ACTIONS)[number]): Promise<void> {
    const [t, clip] = [textsOf(assistantMessages), this.clip.get()]
    if (!clip || isRunning(this.conversation.get().transcript)) return
    const usual = t.languages[clip.kind === 'text' ? otherLanguage(clip.text) : language.get()]
    await this.send(
      action === 'translate' ? t.translateInto(this.state.get()?.settings.translateTo || usual) : t.asks[action],
    )
  }

  stop(): Promise<void> {
    this.voice.speaker.stop()
    return this.attempt(() => this.call('stop', { conversationId: this.conversation.get().id }))
  }

  async copyAnswer(): Promise<void> {
    const text = this.conversation.get().transcript.map(answerOf).findLast(Boolean)
    if (!text) return
    await this.attempt(async () => {
      if (!(await copyText(text))) throw new CodedError('not-copied', '')
      this.copied.set(text)
      // It is not offered back at the next opening.
      if (isSecureContext) await this.#isNew({ kind: 'text', text })
    })
  }

  loadOlder(): Promise<void> {
    const { id: conversationId, transcript } = this.conversation.get()
    return this.attempt(async () => {
      const older = await this.call('older', { conversationId, before: transcript[0]?.id ?? 0 })
      const now = this.conversation.get()
      if (now.transcript[0] !== transcript[0]) return
      this.conversation.patch({ transcript: [...older.transcript, ...now.transcript], hasOlder: older.hasOlder })
    })
  }

  /** Shows the failure, if there is one. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    this.failure.set(undefined)
    await task().catch((error: unknown) => this.failure.set(toFailure(error)))
  }

  #follow(id: string): void {
    this.#unfollow = this.link.follow(conversationTopic(id), (state) => {
      if ('failure' in state) return this.failure.set(state.failure)
      const shown = this.conversation.get()
      const older = shown.transcript.filter((turn) => (turn.id ?? 0) < (state.transcript[0]?.id ?? 0))
      const hasOlder = older.length > 0 ? shown.hasOlder : state.hasOlder
      this.conversation.patch({ title: state.info.title, transcript: [...older, ...state.transcript], hasOlder })
    })
  }

  async #isNew(clip: Clip): Promise<boolean> {
    const [last, fingerprint] = [
      withStorage('localStorage', (storage) => storage.getItem(LAST_CLIP)),
      await fingerprintOf(clip),
    ]
    withStorage('localStorage', (storage) => storage.setItem(LAST_CLIP, fingerprint))
    return fingerprint !== last
  }
}

function blankConversation(): Conversation {
  return {
    id: CONVERSATION_PREFIX + nanoid(),
    title: '',
    transcript: [],
    hasOlder: false,
    position: new ReadingPosition(),
  }
}
