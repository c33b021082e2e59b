import { toFailure, type Failure } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import type { Caller } from '../../../../kit/chat/link/protocol.ts'
import type { Transcript } from '../../../../kit/chat/transcript.ts'
import type { SpeechApi, Utterance } from '../../speech-protocol.ts'
import { playAudio, sayWithSystemVoice } from './playback.ts'
import type { Reply } from './reply.ts'

interface Reading {
  reply: Reply
  languages: string[]
  queue: { text: string; utterance?: Promise<Utterance> }[]
  interruption: AbortController
}

/** Reads one reply at a time aloud, as it grows. */
export class Speaker {
  /** From the first sentence to the last, with the pauses between them. */
  readonly isSpeaking = new Cell(false)
  readonly failure = new Cell<Failure | undefined>(undefined)
  readonly #call: Caller<SpeechApi>
  #reading: Reading | undefined
  #hasEnded = false

  constructor(call: Caller<SpeechApi>) {
    this.#call = call
  }

  read(reply: Reply, languages: string[]): void {
    this.stop()
    this.#hasEnded = false
    this.#reading = { reply, languages, queue: [], interruption: new AbortController() }
  }

  follow(transcript: Transcript): void {
    const reading = this.#reading
    const turn = reading?.reply.turnIn(transcript)
    if (!reading || !turn || this.#hasEnded) return
    if (turn.outcome?.status === 'stopped') return this.stop()
    this.#hasEnded = turn.outcome !== undefined
    const wasQuiet = reading.queue.length === 0
    reading.queue.push(...reading.reply.take(turn).map((text) => ({ text })))
    if (wasQuiet) void this.#drain(reading)
    else this.#prepare(reading)
  }

  /** The rest of the reply stays unread. */
  stop(): void {
    this.#reading?.interruption.abort()
    this.#reading = undefined
    this.isSpeaking.set(false)
    this.failure.set(undefined)
  }

  async #drain(reading: Reading): Promise<void> {
    const { queue, languages, interruption } = reading
    const { signal } = interruption
    try {
      for (let next = queue[0]; next && !signal.aborted; queue.shift(), next = queue[0]) {
        this.isSpeaking.set(true)
        this.#prepare(reading)
        const { base64 } = (await next.utterance) ?? {}
        await (base64 === undefined ? sayWithSystemVoice(next.text, languages, signal) : playAudio(base64, signal))
      }
      if (this.#hasEnded && !signal.aborted) this.stop()
    } catch (error) {
      if (signal.aborted) return
      this.stop()
      this.failure.set(toFailure(error))
    }
  }

  /** One sentence ahead: enough to leave no gap, and little is paid for in vain at an interruption. */
  #prepare({ queue }: Reading): void {
    for (const sentence of queue.slice(0, 2)) {
      sentence.utterance ??= this.#call('speak', { text: sentence.text })
      // Its failure is shown when its turn comes.
      sentence.utterance.catch(() => undefined)
    }
  }
}
