// What is said and shown in the pictures, in each language.
export const SCENES = {
  en: {
    look: { locale: 'en-US', colorScheme: 'light' },
    prompt: 'How does the client retry?',
    menuItem: 'Ask in side chat',
    quote: 'full jitter',
    question: 'Why random, and not just the ceiling?',
    thinking: 'The function is short, so I will check it first.',
    answer:
      'Clients that fail together would also **retry together**, and hit the server in waves.\n\nA random wait spreads them over the whole interval:\n\n```ts\nreturn Math.random() * ceiling\n```\n\nThe mean wait halves, to $w_n / 2$.',
    nextQuote: 'a ceiling that doubles',
    others: ['Update the changelog', 'Why is the build slow?', 'Add the retry library'],
    cleaning: { prompt: 'Now rebuild from scratch', description: 'Remove the old build' },
    approval: 'Allow once',
    facts: ['add Prefers short answers', 'project Releases go out on Fridays'],
    contextTab: 'This conversation',
    copied: ["TypeError: Cannot read properties of undefined (reading 'map')", '周五之前请把季度报告发给我，谢谢。'],
    explanation:
      'You called `.map` on a value that is **undefined**, most often a list that has not loaded yet. Give it a default: `(items ?? []).map(…)`.',
    captions: {
      'quote-ask': 'Ask about a selection, on the side',
      'openai-bridge': 'Steer from your phone',
      'floating-assistant': 'A hotkey away',
      'context-layer': 'See and switch what the model gets',
    },
  },
  zh: {
    look: { locale: 'zh-CN', colorScheme: 'dark' },
    prompt: '客户端是怎么重试的？',
    menuItem: '在侧聊中提问',
    quote: '全抖动',
    question: '为什么要随机，而不是直接等到上限？',
    thinking: '函数很短，先看一下实现。',
    answer:
      '同时失败的客户端也会**同时重试**，一波一波地冲击服务器。\n\n随机等待能把它们分散到整个区间：\n\n```ts\nreturn Math.random() * ceiling\n```\n\n平均等待时间随之减半，为 $w_n / 2$。',
    nextQuote: '随机取值',
    others: ['更新变更日志', '构建为什么这么慢？', '安装重试库'],
    cleaning: { prompt: '现在从头重新构建', description: '删除旧的构建产物' },
    approval: '允许一次',
    facts: ['add 喜欢简短的回答', 'project 每周五发布'],
    contextTab: '当前对话',
    copied: [
      "TypeError: Cannot read properties of undefined (reading 'map')",
      'Could you send me the quarterly report by Friday?',
    ],
    explanation:
      '你对一个值为 **undefined** 的变量调用了 `.map`，多半是列表还没加载完。给它一个默认值即可：`(items ?? []).map(…)`。',
    captions: {
      'quote-ask': '选中文字，在侧边追问',
      'openai-bridge': '在手机上跟进和审批',
      'floating-assistant': '快捷键随时唤出',
      'context-layer': '模型看到什么，由你决定',
    },
  },
} as const

export type Language = keyof typeof SCENES
export type Scene = (typeof SCENES)[Language]
