import { defineMessages } from '../../kit/ui/locale.ts'

export const suiteMessages = defineMessages(
  {
    introduction: 'Changes apply at once, in every open tab.',
    loading: 'Loading…',
    diagnostics: 'Diagnostics',
    forBugReport: 'For a bug report. It holds no keys, settings or conversations.',
    noPlugins: "No plugin's row is enabled in this profile.",
    states: { off: 'Off', starting: 'Starting', running: 'Running', unavailable: 'Cannot run', failed: 'Failed' },
    missingServices: (names: string[]) => `This host lacks services that the plugin needs: ${names.join(', ')}.`,
    failedToStart: (reason: string) => `The plugin failed to start: ${reason}`,
    fileLocation: 'These settings are kept in a file that you can also edit by hand:',
    fileFault: (fault: string) =>
      `settings.json has a fault: ${fault}. The last good settings stay in use, and the file is left as it is until you fix it.`,
    unknownKeys: (keys: string[]) =>
      `settings.json has keys that are not settings and have no effect: ${keys.join(', ')}.`,
    notSaved: (reason: string) => `Not saved: ${reason}`,
  },
  {
    introduction: '更改会立即在所有已打开的标签页中生效。',
    loading: '加载中…',
    diagnostics: '诊断信息',
    forBugReport: '可粘贴到问题反馈中，不含密钥、设置值或对话内容。',
    noPlugins: '此配置中没有启用任何插件行。',
    states: { off: '已关闭', starting: '启动中', running: '运行中', unavailable: '无法运行', failed: '启动失败' },
    missingServices: (names) => `当前宿主缺少此插件所需的服务：${names.join('、')}。`,
    failedToStart: (reason) => `插件启动失败：${reason}`,
    fileLocation: '这些设置保存在下面的文件中，也可以手动编辑：',
    fileFault: (fault) => `settings.json 有误：${fault}。在你修正之前，将沿用上一份有效设置，文件不会被改动。`,
    unknownKeys: (keys) => `settings.json 中的这些键不是有效设置，不会生效：${keys.join('、')}。`,
    notSaved: (reason) => `未保存：${reason}`,
  },
)
