import type { FailureTexts } from '../../../kit/chat/web/messages.ts'
import { defineMessages } from '../../../kit/ui/locale.ts'
import { MAX_CLIPBOARD_LENGTH } from '../constants.ts'

const LIMIT = MAX_CLIPBOARD_LENGTH.toLocaleString('en')
const failures: FailureTexts = {
  'long-clip': () => `The copied text has more than ${LIMIT} characters. Copy a part of it.`,
  'not-copied': () => 'Could not copy. Select the text and copy it by hand.',
  'needs-vision': () => 'This model does not take images. Pick another, or begin a new conversation.',
}

export const assistantMessages = defineMessages(
  {
    assistant: 'Assistant',
    newConversation: 'New conversation',
    earlier: 'Earlier conversations',
    noneEarlier: 'There are none yet.',
    openInMain: 'Open in main window',
    pin: 'Keep open',
    hide: 'Hide',
    blank: 'Ask anything, or copy something first and it shows up here.',
    memoryIsOff: 'Memory is off, because “Context and guardrails” is not running.',
    older: 'Show earlier messages',
    message: 'Message',
    ask: 'Ask the assistant',
    askAboutClip: 'Ask about this, or Backspace to drop it',
    model: 'Model',
    effort: 'Reasoning effort',
    otherWaits: 'Another conversation is waiting for you.',
    show: 'Show',
    copied: 'Copied',
    tryAgain: 'Try again.',

    clipboard: 'Clipboard',
    removeClip: 'Remove',
    image: 'Image',
    takesNoImages: (model: string) => `${model} does not take images.`,
    noneTakesImages: 'None of your models takes images. You can add one under Settings → Models.',
    use: (model: string) => `Use ${model}`,
    actions: { explain: 'Explain', translate: 'Translate', summarise: 'Summarise', rewrite: 'Rewrite' },
    asks: {
      explain: 'Explain this.',
      summarise: 'Summarise this.',
      rewrite: 'Rewrite this more clearly, in its own language. Give only the result.',
    },
    translateInto: (language: string) => `Translate this into ${language}. Give only the translation.`,
    languages: { en: 'English', zh: 'Chinese' },

    notices: { finished: 'Finished', failed: 'Failed', approval: 'Approval needed', question: 'Question' },
    filesChanged: (count: number) => (count === 1 ? '1 file changed' : `${count} files changed`),
    failures,
  },
  {
    assistant: '助理',
    newConversation: '新对话',
    earlier: '以前的对话',
    noneEarlier: '还没有对话。',
    openInMain: '在主窗口中打开',
    pin: '保持打开',
    hide: '收起',
    blank: '直接提问，或先复制一段内容，它会出现在这里。',
    memoryIsOff: '“上下文与护栏”未运行，记忆已关闭。',
    older: '显示更早的消息',
    message: '消息',
    ask: '问问助理',
    askAboutClip: '就此提问，或按退格键移除',
    model: '模型',
    effort: '思考强度',
    otherWaits: '另一个对话在等你。',
    show: '查看',
    copied: '已复制',
    tryAgain: '请再试一次。',

    clipboard: '剪贴板',
    removeClip: '移除',
    image: '图片',
    takesNoImages: (model) => `${model} 不支持图片。`,
    noneTakesImages: '现有模型都不支持图片，可在“设置 → 模型”中添加。',
    use: (model) => `改用 ${model}`,
    actions: { explain: '解释', translate: '翻译', summarise: '总结', rewrite: '改写' },
    asks: {
      explain: '请解释这段内容。',
      summarise: '请总结这段内容。',
      rewrite: '请用原文的语言把它改写得更清楚，只给出结果。',
    },
    translateInto: (language) => `请把这段内容翻译成${language}，只给出译文。`,
    languages: { en: '英文', zh: '中文' },

    notices: { finished: '已完成', failed: '失败', approval: '等待审批', question: '等待回答' },
    filesChanged: (count) => `修改了 ${count} 个文件`,
    failures: {
      'long-clip': () => `复制的文字超过 ${LIMIT} 个字符，请只复制其中一部分。`,
      'not-copied': () => '复制失败，请选中文字后手动复制。',
      'needs-vision': () => '此模型不支持图片，请换一个模型或新建对话。',
    },
  },
)
