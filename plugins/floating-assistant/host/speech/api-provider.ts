// The audio endpoints of an OpenAI-compatible API.
import { CodedError } from '../../../../kit/base/errors.ts'
import { isObject, tryParseJson } from '../../../../kit/base/json.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import type { AssistantSettings } from '../../settings.ts'
import { OPENAI_URL } from '../../speech.ts'
import { causeOf, urlUnder } from './http.ts'
import type { SpeechProvider } from './provider.ts'

type ApiSettings = Pick<AssistantSettings, 'speechApiUrl' | 'transcriptionModel' | 'speechModel' | 'speechVoice'>

export function apiProvider(settings: ApiSettings, key: string | undefined): SpeechProvider {
  // Some services repeat the key in their complaint about it.
  const failure = (cause: string): CodedError =>
    new CodedError('speech-api-failed', oneLine(key ? cause.replaceAll(key, '…') : cause, 300))

  const post = async (path: string, body: FormData | Blob, signal: AbortSignal): Promise<Buffer> => {
    const url = urlUnder(settings.speechApiUrl, path)
    // A server of one's own may need none, but OpenAI would get the audio only to refuse it.
    if (!key && url.startsWith(OPENAI_URL)) throw new CodedError('needs-speech-key', 'The speech API needs a key')
    const headers = key ? { authorization: `Bearer ${key}` } : undefined
    const rethrow = (error: unknown): never => {
      throw failure(causeOf(error))
    }
    // The user agreed to this address, and to no other.
    const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' }).catch(rethrow)
    const content = Buffer.from(await response.arrayBuffer().catch(rethrow))
    if (!response.ok) throw failure(`HTTP ${response.status} ${complaintIn(content.toString())}`)
    return content
  }

  return {
    transcribe: async ({ wav, language }, signal) => {
      const form = new FormData()
      form.set('file', new File([wav], 'speech.wav', { type: 'audio/wav' }))
      form.set('model', settings.transcriptionModel)
      if (language) form.set('language', language)
      const reply = tryParseJson((await post('audio/transcriptions', form, signal)).toString())
      if (!isObject(reply) || typeof reply.text !== 'string') throw failure('its answer has no "text"')
      return reply.text
    },
    speak: async (input, signal) => {
      const request = { model: settings.speechModel, voice: settings.speechVoice, input, response_format: 'mp3' }
      const body = new Blob([JSON.stringify(request)], { type: 'application/json' })
      return { base64: (await post('audio/speech', body, signal)).toString('base64') }
    },
  }
}

function complaintIn(body: string): string {
  const reply = tryParseJson(body)
  return isObject(reply) && isObject(reply.error) && typeof reply.error.message === 'string'
    ? reply.error.message
    : body
}
