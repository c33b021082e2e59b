import Type from 'typebox'
import { SHORTCUT_PATTERN } from '../../kit/ui/shortcut.ts'
import { OPENAI_URL, WHISPER_MODEL_NAMES } from './speech.ts'

const text = (initial: string): Type.TString => Type.String({ default: initial, maxLength: 500 })
const url = (initial: string): Type.TString =>
  Type.String({
    default: initial,
    pattern: '^https?://[^\\s/?#@]+(/[^\\s?#]*)?$',
    description: `an address such as "${initial}"`,
  })

export const speechSettings = {
  talkShortcut: Type.String({
    default: 'Alt+V',
    pattern: SHORTCUT_PATTERN,
    description: 'a key with Ctrl, Alt, Meta or Mod, such as "Alt+V", or empty',
  }),
  sendSpoken: Type.Boolean({ default: false }),
  spokenLanguage: Type.String({
    default: '',
    pattern: '^([a-z]{2,3}(-[A-Za-z]{2,4}){0,2})?$',
    description: 'a language such as "en" or "zh-TW", or empty',
  }),
  readAloud: Type.Enum(['spoken', 'always', 'never'], {
    default: 'spoken',
    description: '"spoken", "always" or "never"',
  }),

  /** With "auto", the API stands in while whisper.cpp or its model is missing. */
  speechToText: Type.Enum(['local', 'auto', 'api'], { default: 'local', description: '"local", "auto" or "api"' }),
  textToSpeech: Type.Enum(['local', 'api'], { default: 'local', description: '"local" or "api"' }),

  whisperCommand: text(''),
  whisperModel: Type.Enum(WHISPER_MODEL_NAMES, {
    default: 'base',
    description: `one of ${WHISPER_MODEL_NAMES.join(', ')}`,
  }),
  /** Takes the place of `whisperModel`. */
  whisperModelFile: text(''),
  whisperModelsUrl: url('https://huggingface.co/ggerganov/whisper.cpp/resolve/main'),

  speechApiUrl: url(OPENAI_URL),
  transcriptionModel: text('whisper-1'),
  speechModel: text('tts-1'),
  speechVoice: text('alloy'),
}
