import { defineMessages } from '../../../kit/ui/locale.ts'

export const windowMessages = defineMessages(
  {
    tray: { title: 'Sidekick assistant', show: 'Show the assistant', openHost: 'Open DSH', quit: 'Quit' },
    holder: 'This window keeps the assistant ready for its hotkey. Leave it minimised.',
  },
  {
    tray: { title: 'Sidekick 助理', show: '显示助理', openHost: '打开 DSH', quit: '退出' },
    holder: '此窗口让助理随时响应全局快捷键，保持最小化即可。',
  },
)
