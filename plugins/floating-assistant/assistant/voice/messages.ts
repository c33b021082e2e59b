import type { FailureTexts } from '../../../../kit/chat/web/messages.ts'
import { defineMessages } from '../../../../kit/ui/locale.ts'
import { MAX_RECORDING_SECONDS } from '../../speech.ts'

const MINUTES = MAX_RECORDING_SECONDS / 60
const nameOf = (language: string, shownIn: string): string =>
  new Intl.DisplayNames(shownIn, { type: 'language' }).of(language) ?? language

const failures: FailureTexts = {
  'microphone-denied': () => "The microphone is blocked. Allow it in the browser's site settings and in your system's.",
  'no-microphone': () => 'No microphone was found.',
  'microphone-failed': (detail) => `The microphone could not be opened: ${detail}`,
  'insecure-page': () => 'A browser gives the microphone only to pages on localhost or HTTPS.',
  'whisper-failed': (detail) => `whisper.cpp failed: ${detail}`,
  'speech-api-failed': (detail) => `The speech API failed: ${detail}`,
  'needs-speech-key': () => 'The speech API needs a key. Add it under Settings → Sidekick.',
  'transcription-lost': () => 'The transcription took too long, or was interrupted.',
  'no-voice': (language) =>
    `This browser has no local ${nameOf(language, 'en')} voice to read with. Install one, or choose the API under Settings → Sidekick.`,
  'voice-failed': (detail) => `The system's voice failed: ${detail}`,
}

export const voiceMessages = defineMessages(
  {
    talk: 'Talk',
    talkHint: (key: string) => `Hold to talk, or click to start and stop${key && ` (${key})`}`,
    level: 'Microphone level',
    opening: 'Waiting for the microphone…',
    recording: 'Listening',
    transcribing: 'Transcribing…',
    speaking: 'Reading aloud',
    silent: 'No speech was heard.',
    interrupted: `The recording was stopped. It stops when the window hides, or after ${MINUTES} minutes.`,
    noLocalSpeech: (server: string) =>
      `Local speech recognition is not set up (Settings → Sidekick). Until it is, your recordings can go to ${server}.`,
    kept: 'Your recording is kept.',
    useApi: 'Use the API',
    transcribe: 'Transcribe',
    done: 'Done',
    retry: 'Retry',
    cancel: 'Cancel (Esc)',
    stopReading: 'Stop reading (Esc)',
    discard: 'Discard the recording',
    dismiss: 'Dismiss',
    failures,
  },
  {
    talk: '语音输入',
    talkHint: (key) => `按住说话，或点击开始、再点结束${key && `（${key}）`}`,
    level: '麦克风音量',
    opening: '正在等待麦克风…',
    recording: '正在听',
    transcribing: '正在识别…',
    speaking: '正在朗读',
    silent: '没有听到说话声。',
    interrupted: `录音已停止。窗口收起或满 ${MINUTES} 分钟时会自动停止。`,
    noLocalSpeech: (server) => `尚未配置本地语音识别（设置 → Sidekick）。配置好之前，可以把录音发给 ${server} 识别。`,
    kept: '录音已保留。',
    useApi: '使用 API',
    transcribe: '转为文字',
    done: '完成',
    retry: '重试',
    cancel: '取消（Esc）',
    stopReading: '停止朗读（Esc）',
    discard: '丢弃录音',
    dismiss: '关闭',
    failures: {
      'microphone-denied': () => '麦克风已被禁用，请在浏览器的网站设置和系统设置中允许。',
      'no-microphone': () => '没有找到麦克风。',
      'microphone-failed': (detail) => `无法打开麦克风：${detail}`,
      'insecure-page': () => '浏览器只允许 localhost 或 HTTPS 页面使用麦克风。',
      'whisper-failed': (detail) => `whisper.cpp 出错：${detail}`,
      'speech-api-failed': (detail) => `语音 API 出错：${detail}`,
      'needs-speech-key': () => '语音 API 需要密钥，请在“设置 → Sidekick”中添加。',
      'transcription-lost': () => '识别超时或被中断。',
      'no-voice': (language) =>
        `此浏览器没有本地的${nameOf(language, 'zh')}语音。请安装一个，或在“设置 → Sidekick”中改用 API。`,
      'voice-failed': (detail) => `系统语音出错：${detail}`,
    },
  },
)
