// What the offline demo says. It shows each kind of content that can be quoted, and never poses as an answer.
import { oneLine } from '../../kit/base/text.ts'
import { layersOf } from '../../test/support/prompt.ts'
import { textOf, type RecordedRequest, type Reply } from '../../test/support/scripted-model.ts'
import { SAMPLE_CODE, SAMPLE_FILE } from './sample-project.ts'

const WORD_MS = 15
const CODE = `\`\`\`ts\n${SAMPLE_CODE}\`\`\``
const FORMULA = '$$\nw_n = \\min\\left(500 \\cdot 2^n,\\ 10^4\\right)\n$$'

export const SAMPLE_REPLIES = {
  en: `The client retries with **exponential backoff and full jitter**: each wait is a random share of a ceiling that doubles.

${CODE}

| Attempt | Ceiling | Mean wait |
|---|---|---|
| 1 | 1 s | 0.5 s |
| 3 | 4 s | 2 s |

${FORMULA}`,
  zh: `客户端采用**指数退避加全抖动**来重试：等待上限每次翻倍，实际等待时间在上限内随机取值。

${CODE}

| 第几次 | 上限 | 平均等待 |
|---|---|---|
| 1 | 1 秒 | 0.5 秒 |
| 3 | 4 秒 | 2 秒 |

${FORMULA}`,
}

const TEXTS = {
  en: {
    label:
      '> **Offline demo.** This is a fixed script, not an AI. For real answers, enter a key under Settings → Models and start a new conversation.',
    thinking: 'The script reads one file, to show a tool call.',
    main: 'Select any of the sample below, right-click, and choose **Ask in side chat**.',
    side: (count: number) =>
      `A real model would answer here, knowing all ${count} earlier messages. Try a follow-up, **Send to main chat** or **Keep as a conversation**.`,
    assistant: 'A real model would answer here. Copy some text, open the assistant again, and press **Alt+1**.',
    quoted: 'You quoted:',
  },
  zh: {
    label: '> **离线演示。** 这是固定脚本，不是 AI。想获得真实回答，请在“设置 → 模型”中填入密钥，然后新建对话。',
    thinking: '脚本会读取一个文件，用来展示工具调用。',
    main: '选中下面示例中的任意文字，右键选择**在侧聊中提问**。',
    side: (count: number) =>
      `真实的模型会结合之前的全部 ${count} 条消息在这里作答。可以试试继续追问、**发送到主对话**或**保留为对话**。`,
    assistant: '真实的模型会在这里作答。可以复制一段文字，再次打开助理，然后按 **Alt+1**。',
    quoted: '你引用了：',
  },
}

export function demoReply(request: RecordedRequest): Reply {
  const { messages } = request.body
  const userTexts = messages.filter(({ role }) => role === 'user').map(textOf)
  const language = userTexts.some((text) => /\p{Script=Han}/u.test(text)) ? 'zh' : 'en'
  const t = TEXTS[language]
  const say = (...paragraphs: (string | undefined)[]): Reply => ({
    text: [t.label, ...paragraphs].filter(Boolean).join('\n\n'),
    delayMs: WORD_MS,
  })
  // The sample is not in the assistant's workspace.
  if ('assistant-soul' in layersOf(request)) return say(t.assistant)
  if (messages.at(-1)?.role !== 'tool') {
    return [
      { thinking: t.thinking, delayMs: WORD_MS },
      { tool: 'read', input: { file_path: SAMPLE_FILE } },
    ]
  }
  const isSideChat = userTexts.some((text) => text.startsWith('<side-chat>'))
  const selected = /<selected>([^]*?)<\/selected>/.exec(userTexts.at(-1) ?? '')?.[1]
  return isSideChat
    ? say(selected && `${t.quoted} “${oneLine(selected, 200)}”`, t.side(messages.length - 1))
    : say(t.main, SAMPLE_REPLIES[language])
}
