// Only this file decides whether audio or text goes to the API.
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { hostHome } from '../../../../kit/dsh/node/process.ts'
import { readSecret, writeSecret } from '../../../../kit/dsh/node/secrets.ts'
import { stateFolder } from '../../../../kit/store/state-folder.ts'
import type { DownloadState, SpeechApi } from '../../speech-protocol.ts'
import { primaryLanguage } from '../../speech.ts'
import type { Host } from '../service.ts'
import { apiProvider } from './api-provider.ts'
import { findWhisper, localProvider, systemVoices } from './local-provider.ts'
import { ModelStore } from './model-store.ts'
import type { SpeechProvider } from './provider.ts'
import { inUsersScript, withoutNoise } from './transcript.ts'
import { Transcriptions } from './transcriptions.ts'

const SPEAK_MS = 25_000

export function speechCalls(
  { ctx, settings, saveSetting }: Host,
  onDownload: (state: DownloadState) => void,
  lifetime: AbortSignal,
): Handlers<SpeechApi> {
  const models = new ModelStore(join(stateFolder(hostHome(ctx)), 'whisper'), onDownload)
  const transcriptions = new Transcriptions()
  const modelFile = (): string => models.chosenFile(settings.get())
  const keyName = (): string => keyNameFor(settings.get().speechApiUrl)

  const api = async (): Promise<SpeechProvider> => apiProvider(settings.get(), await readSecret(ctx, keyName()))
  const recogniser = async (): Promise<SpeechProvider> => {
    const { speechToText, whisperCommand } = settings.get()
    const local = speechToText === 'api' ? undefined : await localProvider(whisperCommand, modelFile())
    if (!local && speechToText === 'local')
      throw new CodedError('no-local-speech', 'whisper.cpp or its model is missing')
    return local ?? api()
  }

  return {
    transcribe: ({ id, wav, languages }) =>
      transcriptions.begin(id, async (signal) => {
        const { spokenLanguage } = settings.get()
        const recording = { wav: Buffer.from(wav, 'base64'), language: primaryLanguage(spokenLanguage) }
        const heard = await (await recogniser()).transcribe(recording, AbortSignal.any([signal, lifetime]))
        const text = withoutNoise(heard)
        return recording.language === 'ja' ? text : inUsersScript(text, [spokenLanguage, ...languages])
      }),
    transcript: ({ id }) => transcriptions.result(id),
    cancelTranscription: ({ id }) => transcriptions.cancel(id),
    speak: async ({ text }) => {
      const provider = settings.get().textToSpeech === 'api' ? await api() : systemVoices
      return provider.speak(text, AbortSignal.timeout(SPEAK_MS))
    },
    allowSpeechApi: () => saveSetting('speechToText', 'auto'),

    speechStatus: async () => ({
      command: await findWhisper(settings.get().whisperCommand),
      model: models.stateOf(modelFile()),
      hasKey: (await readSecret(ctx, keyName())) !== undefined,
    }),
    setSpeechKey: ({ key }) => writeSecret(ctx, keyName(), key || undefined),
    downloadSpeechModel: () => models.download(settings.get().whisperModel, settings.get().whisperModelsUrl, lifetime),
    cancelSpeechDownload: () => models.cancel(),
    removeSpeechModel: () => models.remove(settings.get().whisperModel),
  }
}

/** Each server has a key of its own, so a change of the address never hands one service's key to another. */
function keyNameFor(url: string): string {
  const digest = createHash('sha256').update(URL.parse(url)?.origin ?? url)
  return `DSH_SIDEKICK_SPEECH_${digest.digest('hex').slice(0, 16).toUpperCase()}`
}
