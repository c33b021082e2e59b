import { defineMessages } from '../../../../kit/ui/locale.ts'

export const optionMessages = defineMessages(
  {
    rename: 'Rename',
    title: 'Title',
    fork: 'Fork',
    forkOf: (title: string) => `${title} (fork)`,
    limitedHint: 'This device is limited: what it starts can only read the workspace.',

    context: 'Context',
    notLoaded: 'Not loaded in DSH. Reading the usage loads it.',
    notMeasured: 'Not measured yet.',
    readUse: 'Read usage',
    compact: 'Compact',
    parts: { system: 'System prompt', tools: 'Tools', messages: 'Messages' },

    levelHints: {
      limited: 'It can read, chat, answer questions and reject approvals. Change that in Settings on the computer.',
      trusted: 'It can run commands and approve anything on the computer.',
    },
    notifications: 'Notifications',
    pushSupport: {
      available: 'When a conversation that is not on screen needs you or has finished.',
      insecure: 'Browsers allow them only over HTTPS, and this page is on plain HTTP.',
      untrusted: "The browser does not trust this address's certificate. Use a tunnel or a certificate of your own.",
      'not-installed': 'On iPhone and iPad, add the panel to the Home Screen first, and open it from there.',
      unsupported: 'This browser has no Web Push.',
      denied: "They are blocked in the browser's settings for this site.",
    },
    unpair: 'Unpair this device',
    reallyUnpair: 'Tap again to unpair and delete the drafts',
  },
  {
    rename: '重命名',
    title: '标题',
    fork: '分支',
    forkOf: (title) => `${title}（分支）`,
    limitedHint: '此设备受限：它发起的任务只能读取工作区。',

    context: '上下文',
    notLoaded: '尚未载入 DSH，读取占用会载入它。',
    notMeasured: '还没有数据。',
    readUse: '读取占用',
    compact: '压缩',
    parts: { system: '系统提示词', tools: '工具定义', messages: '对话消息' },

    levelHints: {
      limited: '可以查看、聊天、回答提问和拒绝审批。可在电脑的设置里更改。',
      trusted: '可以在电脑上运行命令、批准任何操作。',
    },
    notifications: '通知',
    pushSupport: {
      available: '不在屏幕上的对话需要你处理或已完成时通知你。',
      insecure: '浏览器只在 HTTPS 下提供通知，而此页面是明文 HTTP。',
      untrusted: '浏览器不信任此地址的证书。请使用隧道或你自己的证书。',
      'not-installed': '在 iPhone 和 iPad 上，请先把面板添加到主屏幕，再从主屏幕打开。',
      unsupported: '此浏览器不支持网页推送。',
      denied: '浏览器的网站设置里已禁止通知。',
    },
    unpair: '取消配对',
    reallyUnpair: '再点一次：取消配对并删除草稿',
  },
)
