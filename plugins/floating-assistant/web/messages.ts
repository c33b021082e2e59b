import { defineMessages } from '../../../kit/ui/locale.ts'

export const cardMessages = defineMessages(
  {
    pluginTitle: 'Floating assistant',
    pluginSummary:
      'A small window for quick questions, with your clipboard and your voice, and notifications that lead back.',
    shortcut: { label: 'Shortcut in this page', hint: 'Opens and hides the assistant. Leave it empty for none.' },
    translateTo: {
      label: 'Translate into',
      hint: 'Any language. Left empty, Chinese becomes English and the rest becomes Chinese.',
      placeholder: 'Automatic',
    },
    switches: {
      clipboard: {
        label: 'Offer the clipboard',
        hint: 'What is new on it shows as a card. Nothing is sent until you send.',
      },
      notifyFinished: {
        label: 'Notify when work is finished',
        hint: 'Never for the conversation that you are looking at.',
      },
      notifyFailed: { label: 'Notify when it fails', hint: 'With the error.' },
      notifyApproval: { label: 'Notify of approvals', hint: 'With the command.' },
      notifyQuestion: { label: 'Notify of questions', hint: 'With the question.' },
    },
    notifications: 'Notifications',
    needsPermission: 'This browser shows notifications once you allow them.',
    allow: 'Allow notifications',
    blocked: "This browser blocks this page's notifications. You can change that in its site settings.",
  },
  {
    pluginTitle: '浮窗助理',
    pluginSummary: '随手提问的小窗口，支持剪贴板和语音；任务需要你时发出通知，点击即可返回。',
    shortcut: { label: '页面内快捷键', hint: '打开或收起助理。留空则不使用快捷键。' },
    translateTo: { label: '翻译成', hint: '可填任意语言。留空时中文译成英文，其他语言译成中文。', placeholder: '自动' },
    switches: {
      clipboard: { label: '显示剪贴板', hint: '新复制的内容会显示为卡片，你发送之前不会传出。' },
      notifyFinished: { label: '任务完成时通知', hint: '你正在看的对话不会通知。' },
      notifyFailed: { label: '任务失败时通知', hint: '附带错误信息。' },
      notifyApproval: { label: '需要审批时通知', hint: '附带命令。' },
      notifyQuestion: { label: '有提问时通知', hint: '附带问题。' },
    },
    notifications: '通知',
    needsPermission: '允许之后，此浏览器才能显示通知。',
    allow: '允许通知',
    blocked: '此浏览器已禁止本页面的通知，可在网站设置中更改。',
  },
)
