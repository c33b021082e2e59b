// Words that both the panel and the commands use.
import type { ServerOrigin, ServerStatus, TaskView, WorktreeView } from './state.ts'

const APPS = {
  'claude-code': 'Claude Code',
  'claude-desktop': 'Claude Desktop',
  cursor: 'Cursor',
  vscode: 'VS Code',
  codex: 'Codex',
  host: 'DSH',
}

const TASK_STATUSES = {
  en: { open: 'To do', working: 'In progress', done: 'Done', stopped: 'Stopped' },
  zh: { open: '待领取', working: '进行中', done: '已完成', stopped: '已停止' },
}

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ')

const en = {
  team: {
    members: 'Members',
    tasks: 'Tasks',
    worktrees: 'Worktrees',
    noMembers: 'Ask for a team, such as: "Have three agents do this in parallel, each in its own worktree."',
    noWorktrees: 'There are no worktrees. /worktree create makes one.',
    memberStatuses: {
      working: 'Working',
      idle: 'Idle',
      waiting: 'Waiting for you',
      stopped: 'Stopped',
      gone: 'Left',
    },
    taskState: ({ status, owner, waitsFor }: TaskView): string =>
      joined(
        status === 'open' && waitsFor.length > 0
          ? `Waiting for ${waitsFor.length === 1 ? 'task' : 'tasks'} ${waitsFor.join(', ')}`
          : TASK_STATUSES.en[status],
        owner,
      ),
    worktreeState: ({ uncommitted, unmerged, isWhole }: WorktreeView): string =>
      joined(
        !isWhole && 'Left over',
        uncommitted.length > 0 && `Uncommitted files: ${uncommitted.length}`,
        unmerged.length > 0 && `Commits to merge: ${unmerged.length}`,
      ) || 'Nothing to merge',
    coordinator: { label: 'Coordinator mode', hint: 'The lead only splits, delegates, collects and verifies.' },
    paused: 'The team has reached its limit of messages. It goes on when you next write to the lead.',
    waitsForYou: (name: string): string => `Team member ${name} is waiting for you.`,
    open: 'Open',
    stop: 'Stop',
    merge: 'Merge',
    isMerged: 'Merged',
    remove: 'Remove',
    removeAnyway: 'Delete them too',
  },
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
  team: {
    members: '成员',
    tasks: '任务',
    worktrees: '工作树',
    noMembers: '直接提出即可，例如：“让三个智能体各用一个工作树并行完成这件事。”',
    noWorktrees: '没有工作树，可用 /worktree create 创建。',
    memberStatuses: { working: '工作中', idle: '空闲', waiting: '等你处理', stopped: '已停止', gone: '已离开' },
    taskState: ({ status, owner, waitsFor }) =>
      joined(
        status === 'open' && waitsFor.length > 0 ? `等待任务 ${waitsFor.join('、')}` : TASK_STATUSES.zh[status],
        owner,
      ),
    worktreeState: ({ uncommitted, unmerged, isWhole }) =>
      joined(
        !isWhole && '残留',
        uncommitted.length > 0 && `${uncommitted.length} 个文件未提交`,
        unmerged.length > 0 && `${unmerged.length} 个提交待合并`,
      ) || '没有待合并的内容',
    coordinator: { label: '协调者模式', hint: '负责人只做拆解、委派、汇总和验证。' },
    paused: '团队消息已达上限。你再给负责人发一条消息后即可继续。',
    waitsForYou: (name) => `团队成员 ${name} 在等你处理。`,
    open: '打开',
    stop: '停止',
    merge: '合并',
    isMerged: '已合并',
    remove: '删除',
    removeAnyway: '一并删除',
  },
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

export const commonMessages = { en, zh }
