import Type from 'typebox'
import { valueTopic, type ApiOf } from '../../kit/chat/link/protocol.ts'
import type { Failure } from '../../kit/base/errors.ts'
import { MAX_RECORDING_SECONDS, SAMPLE_RATE, type WhisperModel } from './speech.ts'

const id = Type.String({ maxLength: 64 })
/** Two bytes a sample and four characters to three bytes, with room to spare. */
const wav = Type.String({ maxLength: MAX_RECORDING_SECONDS * SAMPLE_RATE * 3 })

export const speechInputs = {
  /** Only begins the work, which can take longer than a call may. `languages` are the browser's. */
  transcribe: Type.Object({ id, wav, languages: Type.Array(Type.String({ maxLength: 64 })) }),
  transcript: Type.Object({ id }),
  cancelTranscription: Type.Object({ id }),
  speak: Type.Object({ text: Type.String({ minLength: 1, maxLength: 4096 }) }),
  allowSpeechApi: Type.Object({}),

  speechStatus: Type.Object({}),
  /** Empty removes it. */
  setSpeechKey: Type.Object({
    key: Type.String({ pattern: '^[!-~]*$', maxLength: 4096, description: 'ASCII, without spaces' }),
  }),
  downloadSpeechModel: Type.Object({}),
  cancelSpeechDownload: Type.Object({}),
  removeSpeechModel: Type.Object({}),
}

/** How a sentence is to be said: by playing this audio, or else by a voice of the system that the page runs on. */
export interface Utterance {
  base64?: string
}

export interface SpeechStatus {
  /** The path of whisper.cpp, if it was found. */
  command?: string
  model: 'ready' | 'partial' | 'missing'
  hasKey: boolean
}

export type SpeechApi = ApiOf<
  typeof speechInputs,
  {
    /** Null means "ask again". */
    transcript: string | null
    speak: Utterance
    speechStatus: SpeechStatus
  }
>

export interface DownloadState {
  running?: { model: WhisperModel; percent: number }
  /** Of the last download. */
  failure?: Failure
}

export const downloadTopic = valueTopic<DownloadState>('floating-assistant/speech-download')
