import { defineMessages } from './locale.ts'

export const uiMessages = defineMessages(
  {
    copy: 'Copy',
    copyCode: 'Copy code',
    copied: 'Copied',
    copyFailed: 'Could not copy. Select the text and copy it by hand.',
    selectByHand: 'Long-press to select',
    loadImage: (site: string) => `Load image from ${site}`,
    crashed: 'This part could not be shown:',
    uncaught: 'Something went wrong:',
    close: 'Close',
    now: 'now',
  },
  {
    copy: '复制',
    copyCode: '复制代码',
    copied: '已复制',
    copyFailed: '复制失败，请选中文字后手动复制。',
    selectByHand: '长按选择',
    loadImage: (site) => `加载来自 ${site} 的图片`,
    crashed: '这部分无法显示：',
    uncaught: '出错了：',
    close: '关闭',
    now: '刚刚',
  },
)
