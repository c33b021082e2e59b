// Words that both the panel and the commands use.
import type { ServerOrigin, ServerStatus } from './state.ts'

const APPS = {
  'claude-code': 'Claude Code',
  'claude-desktop': 'Claude Desktop',
  cursor: 'Cursor',
  vscode: 'VS Code',
  codex: 'Codex',
  host: 'DSH',
}

const en = {
  servers: {
    origins: { ...APPS, sidekick: 'Yours', project: 'Project', package: 'Plugin', skill: 'Skill' } satisfies Record<
      ServerOrigin | 'project',
      string
    >,
    statuses: {
      off: 'Off',
      changed: 'Changed, so it is off',
      displaced: 'Not used',
      idle: 'Starts when needed',
      starting: 'Starting',
      running: 'Running',
      failed: 'Failed',
      'needs-sign-in': 'Needs sign-in',
    } satisfies Record<ServerStatus, string>,
    toolCount: (count: number): string => (count === 1 ? '1 tool' : `${count} tools`),
  },
  packages: {
    none: 'Nothing is installed.',
    skills: (names: string[]): string => `Skills: ${names.join(', ')}`,
    wouldRun: 'Its MCP servers, which run outside the sandbox:',
    replaces: (title: string, source: string): string => `This replaces ${title} from ${source}, and keeps its data.`,
  },
}

const zh: typeof en = {
  servers: {
    origins: { ...APPS, sidekick: '你的配置', project: '项目', package: '插件', skill: '技能' },
    statuses: {
      off: '已关闭',
      changed: '配置已变动，暂不启用',
      displaced: '未使用',
      idle: '按需启动',
      starting: '正在启动',
      running: '运行中',
      failed: '失败',
      'needs-sign-in': '需要登录',
    },
    toolCount: (count) => `${count} 个工具`,
  },
  packages: {
    none: '尚未安装任何内容。',
    skills: (names) => `技能：${names.join('、')}`,
    wouldRun: '它的 MCP 服务（在沙箱之外运行）：',
    replaces: (title, source) => `将替换来自 ${source} 的 ${title}，并保留其数据。`,
  },
}

export const sharedMessages = { en, zh }
