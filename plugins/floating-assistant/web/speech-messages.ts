import type { FailureTexts } from '../../../kit/chat/web/messages.ts'
import { defineMessages } from '../../../kit/ui/locale.ts'
import { MAX_RECORDING_SECONDS } from '../speech.ts'

const MINUTES = MAX_RECORDING_SECONDS / 60
const failures: FailureTexts = {
  'download-failed': (detail) => `The download failed: ${detail}. Try again, or change the address below.`,
  'bad-checksum': () =>
    'The downloaded file had the wrong checksum, and was deleted. Try again, or use another address.',
}

export const speechMessages = defineMessages(
  {
    voice: 'Voice',
    local: 'whisper.cpp on this computer',
    api: 'Speech API',
    fields: {
      talkShortcut: {
        label: 'Talk key',
        hint: `Hold it, or tap to start and stop. A recording lasts at most ${MINUTES} minutes.`,
      },
      whisperCommand: { label: 'Program', hint: 'Left empty, whisper-cli is looked for on the PATH.' },
      whisperModelFile: { label: 'Your own model file', hint: 'A ggml file, in place of a downloaded model.' },
      whisperModelsUrl: { label: 'Download from', hint: 'Any mirror will do: the checksum is verified.' },
      speechApiUrl: { label: 'API address', hint: 'Of OpenAI, or of a service that is compatible with it.' },
      transcriptionModel: { label: 'Recognition model', hint: 'Turns your recordings into text.' },
      speechModel: { label: 'Reading model', hint: 'Turns replies into speech.' },
      speechVoice: { label: 'API voice', hint: 'One that the reading model has.' },
    },
    sendSpoken: { label: 'Send what I say at once', hint: 'Otherwise it goes into the message box, for editing.' },
    choices: {
      spokenLanguage: {
        label: 'Spoken language',
        hint: 'Naming it helps with short recordings.',
        options: { '': 'Detect', en: 'English', 'zh-CN': '简体中文', 'zh-TW': '繁體中文' },
      },
      speechToText: {
        label: 'Recognise speech with',
        hint: 'Recordings go to the API only if you choose it here.',
        options: { local: 'whisper.cpp only', auto: 'whisper.cpp, else the API', api: 'The API' },
      },
      readAloud: {
        label: 'Read replies aloud',
        hint: 'Code is skipped. Esc stops it.',
        options: { spoken: 'After a spoken question', always: 'Always', never: 'Never' },
      },
      textToSpeech: {
        label: 'Read with',
        hint: 'The API gets the text of each reply that it reads.',
        options: { local: "The system's voices", api: 'The API' },
      },
    },
    ready: 'ready',
    notSetUp: 'not set up',
    found: (path: string) => `Found ${path}`,
    notFound:
      'whisper.cpp was not found. Install it (Homebrew: whisper-cpp, conda-forge: whisper.cpp), or give its path.',
    lookAgain: 'Look again',
    model: { label: 'Whisper model', hint: 'Larger ones are slower and make fewer mistakes.' },
    modelStates: { ready: 'Downloaded.', partial: 'Partly downloaded.', missing: 'Not downloaded yet.' },
    modelActions: { ready: 'Delete', partial: 'Resume', missing: 'Download' },
    noModelFile: 'Your model file does not exist.',
    downloading: (model: string) => `Downloading ${model}`,
    cancel: 'Cancel',
    key: { label: 'API key', hint: "Kept in DSH's credential store, for this address only." },
    keySaved: 'Saved',
    removeKey: 'Remove the key',
    failures,
  },
  {
    voice: '语音',
    local: '本机的 whisper.cpp',
    api: '语音 API',
    fields: {
      talkShortcut: { label: '说话快捷键', hint: `按住说话，或点按开始和结束。最长 ${MINUTES} 分钟。` },
      whisperCommand: { label: '程序', hint: '留空时在 PATH 中查找 whisper-cli。' },
      whisperModelFile: { label: '自备模型文件', hint: 'ggml 文件，用来代替下载的模型。' },
      whisperModelsUrl: { label: '下载地址', hint: '可以换成镜像，下载后会核对校验和。' },
      speechApiUrl: { label: 'API 地址', hint: 'OpenAI 或与之兼容的服务。' },
      transcriptionModel: { label: '识别模型', hint: '把录音转成文字。' },
      speechModel: { label: '朗读模型', hint: '把回答转成语音。' },
      speechVoice: { label: 'API 音色', hint: '朗读模型支持的音色。' },
    },
    sendSpoken: { label: '说完直接发送', hint: '关闭时先放入输入框，可以修改。' },
    choices: {
      spokenLanguage: {
        label: '说话的语言',
        hint: '指定语言后，短句识别更准。',
        options: { '': '自动检测', en: 'English', 'zh-CN': '简体中文', 'zh-TW': '繁體中文' },
      },
      speechToText: {
        label: '识别方式',
        hint: '只有在这里选了 API，录音才会发给它。',
        options: { local: '仅 whisper.cpp', auto: 'whisper.cpp，没有则用 API', api: 'API' },
      },
      readAloud: {
        label: '朗读回答',
        hint: '会跳过代码，按 Esc 停止。',
        options: { spoken: '语音提问后', always: '总是', never: '从不' },
      },
      textToSpeech: {
        label: '朗读方式',
        hint: '使用 API 时，要朗读的文字会发给它。',
        options: { local: '系统语音', api: 'API' },
      },
    },
    ready: '已就绪',
    notSetUp: '未配置',
    found: (path) => `已找到 ${path}`,
    notFound: '没有找到 whisper.cpp。请安装（Homebrew：whisper-cpp，conda-forge：whisper.cpp），或填写它的路径。',
    lookAgain: '重新查找',
    model: { label: 'Whisper 模型', hint: '越大越慢，但错误更少。' },
    modelStates: { ready: '已下载。', partial: '已下载一部分。', missing: '尚未下载。' },
    modelActions: { ready: '删除', partial: '继续', missing: '下载' },
    noModelFile: '自备的模型文件不存在。',
    downloading: (model) => `正在下载 ${model}`,
    cancel: '取消',
    key: { label: 'API 密钥', hint: '保存在 DSH 的凭据库中，只用于此地址。' },
    keySaved: '已保存',
    removeKey: '移除密钥',
    failures: {
      'download-failed': (detail) => `下载失败：${detail}。请重试，或更换下方的地址。`,
      'bad-checksum': () => '下载的文件校验和不符，已删除。请重试或更换地址。',
    },
  },
)
