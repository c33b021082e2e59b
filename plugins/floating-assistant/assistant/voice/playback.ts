// Two ways to say a sentence. Each resolves when it is over, or when `signal` aborts.
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { hasChinese, hasKana, primaryLanguage } from '../../speech.ts'

/** A browser lists its voices a moment after it is first asked, and says nothing if it has none. */
const VOICES_MS = 1500

export async function playAudio(base64: string, signal: AbortSignal): Promise<void> {
  const context = new AudioContext()
  try {
    const { buffer: bytes } = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
    const buffer = await context.decodeAudioData(bytes).catch((error: unknown) => {
      throw new CodedError('speech-api-failed', messageOf(error))
    })
    if (signal.aborted) return
    const source = new AudioBufferSourceNode(context, { buffer })
    source.connect(context.destination)
    source.start()
    await firstEvent([source, 'ended'], [signal, 'abort'])
  } finally {
    await context.close()
  }
}

/** `languages` are the user's, best first. */
export async function sayWithSystemVoice(text: string, languages: string[], signal: AbortSignal): Promise<void> {
  if (speechSynthesis.getVoices().length === 0) {
    await firstEvent([speechSynthesis, 'voiceschanged'], [AbortSignal.timeout(VOICES_MS), 'abort'])
  }
  if (signal.aborted) return
  const voice = pickVoice(speechSynthesis.getVoices(), text, languages)
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang })
  speechSynthesis.speak(utterance)
  const event = await firstEvent([utterance, 'end'], [utterance, 'error'], [signal, 'abort'])
  if (event.type === 'abort') speechSynthesis.cancel()
  if (event.type === 'error') throw new CodedError('voice-failed', (event as SpeechSynthesisErrorEvent).error)
}

/** A voice that is not local would send the text to the browser's maker. */
export function pickVoice(voices: SpeechSynthesisVoice[], text: string, languages: string[]): SpeechSynthesisVoice {
  const other = languages.map(primaryLanguage).find((language) => !['', 'zh', 'ja'].includes(language)) ?? 'en'
  const japanese = hasKana(text) ? 'ja' : undefined
  const language = hasChinese(text) ? 'zh' : (japanese ?? other)
  const fitting = voices.filter(({ localService, lang }) => localService && primaryLanguage(lang) === language)
  // "zh" may be Cantonese, so the region counts.
  const ofRegion = [...languages, 'zh-CN'].map((tag) => fitting.filter(({ lang }) => lang.replace('_', '-') === tag))
  const best = ofRegion.find((found) => found.length > 0) ?? fitting
  const voice = best.find((candidate) => candidate.default) ?? best[0]
  if (!voice) throw new CodedError('no-voice', language)
  return voice
}

async function firstEvent(...sources: [EventTarget, string][]): Promise<Event> {
  const listening = new AbortController()
  const event = await new Promise<Event>((resolve) => {
    for (const [target, type] of sources) target.addEventListener(type, resolve, { signal: listening.signal })
  })
  listening.abort()
  return event
}
