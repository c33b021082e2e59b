import type { Utterance } from '../../speech-protocol.ts'

export interface Recording {
  /** 16 kHz, mono, 16 bits. */
  wav: Buffer<ArrayBuffer>
  /** Such as "zh". Empty leaves it to the model. */
  language: string
}

/** Both reject with a `CodedError` that names the cause. */
export interface SpeechProvider {
  transcribe: (recording: Recording, signal: AbortSignal) => Promise<string>
  speak: (text: string, signal: AbortSignal) => Promise<Utterance>
}
