import { defineMessages } from '../../../kit/ui/locale.ts'

type ByCode = Partial<Record<string, (cause: string) => string>>

const en = {
  resident: {
    label: 'Keep it resident',
    hint: 'A hotkey opens it over any app. Runs Chrome, Chromium, Edge or Brave in the background, with a tray icon.',
  },
  hotkey: { label: 'Hotkey in any app', hint: 'Mod is Ctrl, or Cmd on a Mac. Empty for none.' },
  browser: { label: 'Browser', hint: 'The program that shows the window.', placeholder: 'Found automatically' },
  starting: 'The window is starting…',
  elsewhere: 'Another DSH on the same home has the window. This one takes over when that one ends.',
  running: 'The window is ready.',
  check: 'Check the hotkey',
  pressNow: (hotkey: string) => `Press ${hotkey} now.`,
  works: 'The hotkey works.',
  missed:
    'The hotkey did not arrive. Another program may hold it: choose another, or bind "dsh-sidekick toggle" to a key in your desktop settings.',
  badHotkey: 'The browser cannot bind this hotkey. Use Ctrl or Alt, optionally Shift, and a letter, a digit or Space.',
  noHotkey: (cause: string) => `The hotkey could not be set. ${cause}`,
  noTray: (cause: string) => `There is no tray icon, but the window works. ${cause}`,
  failed: (cause: string) => `The window could not start. ${cause}`,
  failures: {
    'no-display': () => 'DSH runs without a desktop, so it cannot show a window.',
    'no-browser': () => 'No Chrome, Chromium, Edge or Brave was found. Install one, or enter its path above.',
    'bad-browser': () => 'There is no program at the path given for the browser.',
    'crash-loop': (cause) => `The browser keeps ending. Switch this off and on to try again. ${cause}`,
  } as ByCode,
}

export const residentMessages = defineMessages(en, {
  resident: {
    label: '常驻后台',
    hint: '在任何应用中按快捷键即可唤出。会在后台运行 Chrome、Chromium、Edge 或 Brave，并显示托盘图标。',
  },
  hotkey: { label: '全局快捷键', hint: 'Mod 即 Ctrl，在 Mac 上是 Cmd。留空则不设。' },
  browser: { label: '浏览器', hint: '用来显示浮窗的程序。', placeholder: '自动查找' },
  starting: '浮窗正在启动…',
  elsewhere: '同一主目录下的另一个 DSH 正在提供浮窗，它退出后将由本实例接管。',
  running: '浮窗已就绪。',
  check: '检查快捷键',
  pressNow: (hotkey) => `请现在按下 ${hotkey}。`,
  works: '快捷键可用。',
  missed: '没有收到快捷键，它可能已被其他程序占用。请换一个，或在桌面设置中把“dsh-sidekick toggle”绑定到按键。',
  badHotkey: '浏览器无法绑定此快捷键。请使用 Ctrl 或 Alt（可加 Shift），再加一个字母、数字或 Space。',
  noHotkey: (cause) => `无法设置快捷键。${cause}`,
  noTray: (cause) => `无法显示托盘图标，浮窗仍可使用。${cause}`,
  failed: (cause) => `浮窗无法启动。${cause}`,
  failures: {
    'no-display': () => 'DSH 运行在没有桌面的环境中，无法显示浮窗。',
    'no-browser': () => '未找到 Chrome、Chromium、Edge 或 Brave。请安装其中之一，或在上方填写路径。',
    'bad-browser': () => '所填的浏览器路径下没有程序。',
    'crash-loop': (cause) => `浏览器反复退出。关闭再打开此开关即可重试。${cause}`,
  },
})
