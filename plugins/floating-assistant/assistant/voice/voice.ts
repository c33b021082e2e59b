import type { Cell, Dispose, Observable } from '../../../../kit/base/observable.ts'
import type { Caller } from '../../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../../kit/chat/link/web/link.ts'
import { isRunning, type Transcript } from '../../../../kit/chat/transcript.ts'
import { PLUGIN } from '../../constants.ts'
import type { AssistantSettings } from '../../settings.ts'
import type { SpeechApi } from '../../speech-protocol.ts'
import type { AssistantState } from '../../state.ts'
import { Dictation } from './dictation.ts'
import { Reply } from './reply.ts'
import { Speaker } from './speaker.ts'

/** A shorter press is a click, after which the recording goes on. */
const HOLD_MS = 400

interface Assistant {
  link: Link
  state: Observable<AssistantState | undefined>
  conversation: Observable<{ id: string; transcript: Transcript }>
  draft: Cell<string>
  isShown: Observable<boolean>
  send: () => Promise<void>
}

/** Joins listening and speaking to the assistant. */
export class Voice {
  readonly dictation: Dictation
  readonly speaker: Speaker
  readonly #assistant: Assistant
  readonly #call: Caller<SpeechApi>
  #pressedAt: number | undefined
  #isDraftSpoken = false

  constructor(assistant: Assistant) {
    this.#assistant = assistant
    this.#call = assistant.link.caller<SpeechApi>(PLUGIN)
    this.dictation = new Dictation(this.#call, (text) => this.#heard(text))
    this.speaker = new Speaker(this.#call)
  }

  get #settings(): AssistantSettings | undefined {
    return this.#assistant.state.get()?.settings
  }

  connect(): Dispose {
    const { conversation, draft, isShown, state } = this.#assistant
    const disposers = [
      conversation.subscribe(() => this.speaker.follow(conversation.get().transcript)),
      draft.subscribe(() => (this.#isDraftSpoken &&= draft.get() !== '')),
      isShown.subscribe(() => isShown.get() || void this.dictation.interrupt()),
      state.subscribe(() => this.#settings?.readAloud === 'never' && this.speaker.stop()),
      () => this.dictation.cancel(),
      () => this.speaker.stop(),
    ]
    return () => disposers.forEach((dispose) => dispose())
  }

  /** The talk button or key goes down. `time` is its event's. */
  press(time: number): void {
    this.#pressedAt = this.dictation.isListening ? undefined : time
    this.speaker.stop()
    if (this.dictation.isListening) void this.dictation.finish()
    else if (this.dictation.state.get().phase !== 'transcribing') void this.dictation.start()
  }

  release(time: number): void {
    if (time - (this.#pressedAt ?? time) >= HOLD_MS) void this.dictation.finish()
    this.#pressedAt = undefined
  }

  /** Ends what Escape ends before it hides the window. False if nothing of the kind goes on. */
  escape(): boolean {
    if (this.dictation.isListening || this.dictation.state.get().phase === 'transcribing') this.dictation.cancel()
    else if (this.speaker.isSpeaking.get()) this.speaker.stop()
    else return false
    return true
  }

  retryWithApi(): Promise<void> {
    return this.dictation.retry(() => this.#call('allowSpeechApi', {}))
  }

  /** This window has sent a message to the conversation that it shows, which then had the turns `before`. */
  sent(text: string, before: Transcript, isDraft: boolean): void {
    const { readAloud, spokenLanguage = '' } = this.#settings ?? {}
    if (this.dictation.state.get().phase === 'silent') this.dictation.cancel()
    const isWanted = readAloud === 'always' || (readAloud === 'spoken' && isDraft && this.#isDraftSpoken)
    if (!isWanted || this.dictation.isListening) return this.speaker.stop()
    this.speaker.read(new Reply(text, before), [spokenLanguage, ...navigator.languages])
    this.speaker.follow(this.#assistant.conversation.get().transcript)
  }

  #heard(text: string): void {
    const { draft, conversation } = this.#assistant
    const needsSpace = /[^\s\p{Script=Han}，。！？]$/u.test(draft.get())
    draft.set(draft.get() + (needsSpace ? ' ' : '') + text)
    this.#isDraftSpoken = true
    if (this.#settings?.sendSpoken && !isRunning(conversation.get().transcript)) void this.#assistant.send()
  }
}
