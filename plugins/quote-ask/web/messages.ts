import type { FailureTexts } from '../../../kit/chat/web/messages.ts'
import { defineMessages } from '../../../kit/ui/locale.ts'
import { MAX_OPEN_CHATS, MAX_QUESTION_LENGTH, MAX_QUOTES_PER_CHAT, MAX_SELECTION_LENGTH, MAX_STEPS } from '../limits.ts'

const grouped = (number: number): string => number.toLocaleString('en')

export const quoteAskMessages = defineMessages(
  {
    pluginTitle: 'Quote and ask',
    pluginSummary:
      'Select text in a conversation and right-click to ask about it on the side. The conversation is untouched, and nothing is left behind.',
    shortcut: 'Keyboard shortcut',
    shortcutHint: 'Opens the side chat, with the selection if there is one. Leave it empty for none.',
    translateTo: 'Translate into',
    translateToHint: 'Any language. Left empty, Chinese becomes English and the rest becomes Chinese.',
    automatic: 'Automatic',

    menu: 'Selected text',
    ask: 'Ask in side chat',
    addToConversation: 'Add to conversation',
    explain: 'Explain',
    translate: 'Translate',
    explainQuestion: 'Explain this.',
    translateQuestion: (language: string) => `Translate this into ${language}.`,
    languages: { en: 'English', zh: 'Chinese' },
    quoteContext: (context: string) => `(in: ${context})`,

    sideChat: 'Side chat',
    tabs: 'Open side chats',
    untitled: 'New question',
    newChat: 'New side chat',
    hide: 'Hide the pane',
    close: 'Close side chat',
    resize: 'Resize the pane',
    question: 'Question',
    placeholder: 'Ask on the side…',
    blankHint: 'Ask anything about this conversation. It stays untouched, and closing this chat leaves no trace.',
    model: 'Model',
    mainModel: 'Same model as main chat',
    quotes: 'Quotes',
    showSource: 'Show where this is from',
    viewQuote: 'View the whole quote',
    removeQuote: 'Remove quote',
    quoteRemoved: 'Quote removed',
    hiddenQuotes: (count: number) =>
      (count === 1 ? '1 removed quote is' : `${count} removed quotes are`) + ' hidden from this side chat.',
    restore: 'Restore',
    sendToMain: 'Send to main chat',
    keep: 'Keep as a conversation',
    trimmed: (count: number) =>
      `The main conversation is near the context limit, so this side chat sees a trimmed copy, without the oldest ${count === 1 ? 'message' : `${count} messages`}.`,
    ended: 'This side chat has ended because DSH restarted. Side chats are never saved.',
    reconnecting: 'Reconnecting…',
    sourceNotShown: 'The source of this quote is not on screen.',
  },
  {
    pluginTitle: '引用追问',
    pluginSummary: '在对话中选中文字，右键即可在侧边提问。不影响主对话，也不留下任何记录。',
    shortcut: '快捷键',
    shortcutHint: '打开侧聊，并带上选中的文字。留空则不使用快捷键。',
    translateTo: '翻译成',
    translateToHint: '可填任意语言。留空时中文译成英文，其他语言译成中文。',
    automatic: '自动',

    menu: '选中的文字',
    ask: '在侧聊中提问',
    addToConversation: '添加到对话',
    explain: '解释',
    translate: '翻译',
    explainQuestion: '请解释这段内容。',
    translateQuestion: (language) => `请把这段内容翻译成${language}。`,
    languages: { en: '英文', zh: '中文' },
    quoteContext: (context) => `（出自：${context}）`,

    sideChat: '侧聊',
    tabs: '已打开的侧聊',
    untitled: '新问题',
    newChat: '新建侧聊',
    hide: '收起面板',
    close: '关闭侧聊',
    resize: '调整面板宽度',
    question: '问题',
    placeholder: '顺便问一句…',
    blankHint: '关于这段对话，想问什么都可以。主对话不受影响，关闭后不留任何记录。',
    model: '模型',
    mainModel: '与主对话相同的模型',
    quotes: '引用',
    showSource: '定位到原文',
    viewQuote: '查看完整引用',
    removeQuote: '移除引用',
    quoteRemoved: '引用已移除',
    hiddenQuotes: (count) => `已移除的 ${count} 条引用对此侧聊不可见。`,
    restore: '恢复',
    sendToMain: '发送到主对话',
    keep: '保留为对话',
    trimmed: (count) => `主对话已接近上下文上限，此侧聊看到的是裁剪后的副本，不含最早的 ${count} 条消息。`,
    ended: 'DSH 已重启，此侧聊已结束。侧聊内容不会被保存。',
    reconnecting: '正在重新连接…',
    sourceNotShown: '这条引用的原文不在当前页面上。',
  },
)

export const quoteAskFailures = defineMessages<FailureTexts>(
  {
    'selection-too-long': () =>
      `That selection is too long. Select at most ${grouped(MAX_SELECTION_LENGTH)} characters.`,
    'question-too-long': () => `That question is too long. Write at most ${grouped(MAX_QUESTION_LENGTH)} characters.`,
    'too-many-chats': () => `${MAX_OPEN_CHATS} side chats are open already. Close one first.`,
    'too-many-quotes': () => `A side chat can have at most ${MAX_QUOTES_PER_CHAT} quotes. Start a new one.`,
    'too-many-steps': () =>
      `The model had no answer after ${MAX_STEPS} rounds of reading files. Try a narrower question.`,
    'context-overflow': () =>
      'This side chat is too long for the model, even without the main conversation. Remove a quote or start a new one.',
    'no-completed-turn': () =>
      'The main conversation has no finished turn to fork from yet. Try again when it has one.',
    'conversation-unreadable': (detail) => `The main conversation cannot be read: ${detail}`,
    'composer-unavailable': () => 'The message box cannot be edited right now.',
    'chat-ended': () => 'This side chat has ended.',
    busy: () => 'This side chat is still answering.',
  },
  {
    'selection-too-long': () => `选中的内容太长，最多 ${grouped(MAX_SELECTION_LENGTH)} 个字符。`,
    'question-too-long': () => `问题太长，最多 ${grouped(MAX_QUESTION_LENGTH)} 个字符。`,
    'too-many-chats': () => `已有 ${MAX_OPEN_CHATS} 个侧聊，请先关闭一个。`,
    'too-many-quotes': () => `一个侧聊最多 ${MAX_QUOTES_PER_CHAT} 条引用，请新建侧聊。`,
    'too-many-steps': () => `模型读取文件 ${MAX_STEPS} 轮后仍未作答，请把问题问得更具体些。`,
    'context-overflow': () => '即使不含主对话，此侧聊也超出了模型的上下文。请移除引用或新建侧聊。',
    'no-completed-turn': () => '主对话还没有已完成的轮次可供分叉，请稍后再试。',
    'conversation-unreadable': (detail) => `无法读取主对话：${detail}`,
    'composer-unavailable': () => '输入框暂时无法编辑。',
    'chat-ended': () => '此侧聊已结束。',
    busy: () => '此侧聊仍在回答中。',
  },
)
