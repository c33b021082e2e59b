// What both halves know about speech.

export const MAX_RECORDING_SECONDS = 120

/** What Whisper models are trained on. */
export const SAMPLE_RATE = 16_000

export const OPENAI_URL = 'https://api.openai.com/v1'

/** The multilingual models that suit dictation. Sizes and checksums are those in whisper.cpp's models/README.md. */
export const WHISPER_MODELS = {
  tiny: { mebibytes: 75, sha1: 'bd577a113a864445d4c299885e0cb97d4ba92b5f' },
  base: { mebibytes: 142, sha1: '465707469ff3a37a2b9b8d8f89f2f99de7299dac' },
  small: { mebibytes: 466, sha1: '55356645c2b361a969dfd0ef2c5a50d530afd8d5' },
  'large-v3-turbo-q5_0': { mebibytes: 547, sha1: 'e050f7970618a659205450ad97eb95a18d69c9ee' },
}

export type WhisperModel = keyof typeof WHISPER_MODELS

export const WHISPER_MODEL_NAMES = Object.keys(WHISPER_MODELS) as WhisperModel[]

/** "zh" of "zh-TW". Some systems write "zh_TW". */
export const primaryLanguage = (tag: string): string => tag.replace(/[-_].*/, '').toLowerCase()

/** Japanese has Han characters too, but hardly a sentence without kana. */
export const hasKana = (text: string): boolean => /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)

export const hasChinese = (text: string): boolean => /\p{Script=Han}/u.test(text) && !hasKana(text)
