import { nanoid } from 'nanoid'
import { toFailure, type Failure } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import type { Caller } from '../../../../kit/chat/link/protocol.ts'
import { base64Of } from '../../../../kit/ui/base64.ts'
import type { SpeechApi } from '../../speech-protocol.ts'
import { MAX_RECORDING_SECONDS } from '../../speech.ts'
import { encodeWav, hasSpeech } from './audio.ts'
import { Microphone } from './microphone.ts'

export type DictationState =
  | { phase: 'idle' | 'opening' | 'transcribing' | 'silent' }
  | { phase: 'recording'; microphone: Microphone }
  /** The user has not ended the recording, so nothing is done with it until they say so. */
  | { phase: 'interrupted'; wav: string }
  /** Without `wav`, the microphone did not open. */
  | { phase: 'failed'; failure: Failure; wav?: string }

/** From the microphone to text. Each step goes on only if no other has replaced its state meanwhile. */
export class Dictation {
  readonly state = new Cell<DictationState>({ phase: 'idle' })
  readonly #call: Caller<SpeechApi>
  readonly #onText: (text: string) => void
  /** Frees what the present state holds. */
  #leave: (() => void) | undefined

  constructor(call: Caller<SpeechApi>, onText: (text: string) => void) {
    this.#call = call
    this.#onText = onText
  }

  get isListening(): boolean {
    return ['opening', 'recording'].includes(this.state.get().phase)
  }

  async start(): Promise<void> {
    const isCurrent = this.#enter({ phase: 'opening' })
    try {
      const microphone = await Microphone.open(() => void this.interrupt())
      if (!isCurrent()) {
        microphone.release()
        return
      }
      const limit = setTimeout(() => void this.interrupt(), MAX_RECORDING_SECONDS * 1000)
      this.#enter({ phase: 'recording', microphone }, () => {
        clearTimeout(limit)
        microphone.release()
      })
    } catch (error) {
      if (isCurrent()) this.#enter({ phase: 'failed', failure: toFailure(error) })
    }
  }

  finish(): Promise<void> {
    return this.#stop((wav) => void this.#transcribe(wav))
  }

  interrupt(): Promise<void> {
    return this.#stop((wav) => this.#enter({ phase: 'interrupted', wav }))
  }

  cancel(): void {
    this.#enter({ phase: 'idle' })
  }

  /** With the recording that was kept, if there is one. `prepare` runs first. */
  retry(prepare?: () => Promise<unknown>): Promise<void> {
    const state = this.state.get()
    return 'wav' in state && state.wav ? this.#transcribe(state.wav, prepare) : this.start()
  }

  async #stop(next: (wav: string) => void): Promise<void> {
    const state = this.state.get()
    if (state.phase === 'opening') this.cancel()
    if (state.phase !== 'recording') return
    const isCurrent = this.#enter({ phase: 'transcribing' })
    const samples = await state.microphone.samples()
    const wav = hasSpeech(samples) && (await base64Of(new Blob([encodeWav(samples)])))
    if (!isCurrent()) return
    if (wav) next(wav)
    else this.#enter({ phase: 'silent' })
  }

  async #transcribe(wav: string, prepare?: () => Promise<unknown>): Promise<void> {
    const id = nanoid()
    // A host that this does not reach ends the work by its own limit.
    const abandon = (): void => void this.#call('cancelTranscription', { id }).catch(() => undefined)
    const isCurrent = this.#enter({ phase: 'transcribing' }, abandon)
    try {
      await prepare?.()
      if (isCurrent()) await this.#call('transcribe', { id, wav, languages: [...navigator.languages] })
      let text: string | null = null
      while (text === null && isCurrent()) text = await this.#call('transcript', { id })
      if (!isCurrent()) return
      this.#enter({ phase: text ? 'idle' : 'silent' })
      if (text) this.#onText(text)
    } catch (error) {
      if (isCurrent()) this.#enter({ phase: 'failed', failure: toFailure(error), wav })
    }
  }

  #enter(state: DictationState, leave?: () => void): () => boolean {
    this.#leave?.()
    this.#leave = leave
    this.state.set(state)
    return () => this.state.get() === state
  }
}
