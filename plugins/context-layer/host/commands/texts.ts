import type { BackgroundWork } from '../../../../kit/dsh/node/background-work.ts'
import { commonMessages } from '../../common-messages.ts'
import type { MemoryScope, RuleLevel } from '../../state.ts'

type Counts = Record<'tools' | 'skills' | 'servers' | 'rules', number>

const number = (value: number): string => value.toLocaleString('en')

const en = {
  ...commonMessages.en,
  descriptions: {
    help: 'List the commands',
    status: 'Show the model, mode and context of this conversation',
    session: 'List, create or resume conversations',
    memory: 'Show or change what is remembered',
    tasks: 'Show or stop the team and background work',
    sandbox: 'Show or switch the sandbox and the mode',
    rules: 'Show or change the allow, ask and deny rules',
    mcp: 'Show, add or switch MCP servers',
    plugins: 'Show, install or remove Agent Plugins',
    skills: 'Show or install skills',
    worktree: 'List, create, open, merge or remove git worktrees',
  },
  usage: (form: string): string => `Usage: ${form}`,
  problem: (text: string): string => `⚠ ${text}`,

  model: (model: string): string => `Model: ${model}`,
  mode: (mode: string, sandbox: string): string => `Mode: ${mode} (sandbox: ${sandbox})`,
  workspace: (path: string): string => `Workspace: ${path}`,
  context: (used: number, window?: number): string =>
    `Context: about ${number(used)}${window ? ` of ${number(window)}` : ''} tokens`,
  layers: (names: string[]): string => `Layers: ${names.join(', ') || 'none'}`,
  counts: ({ tools, skills, servers, rules }: Counts): string =>
    `Tools: ${tools} · Skills: ${skills} · MCP servers: ${servers} · Rules: ${rules}`,
  facts: ([user = 0, project = 0]: number[]): string => `Remembered: ${user} about you, ${project} about this project`,
  untrustedFile: (path: string): string => `Part of ${path} waits for your trust. See /rules.`,

  background: 'In the background:',
  todos: 'To do:',
  noTasks: 'Nothing runs in the background.',
  states: {
    running: 'running',
    stopping: 'stopping',
    completed: 'done',
    killed: 'stopped',
    failed: 'failed',
  } satisfies Record<BackgroundWork['status'], string>,
  noSuchTask: (id: string): string => `"${id}" is not running. /tasks lists what is.`,
  stopping: (id: string): string => `Stopping ${id}.`,

  otherConversations: 'Other conversations in this workspace:',
  noConversations: 'This workspace has no other conversations.',
  noWorkspace: 'This conversation is in no workspace.',
  noSuchConversation: (given: string): string => `No conversation here matches "${given}". /session lists them.`,
  newConversation: 'New conversation',
  untitled: 'Untitled',

  scope: (scope: MemoryScope, total: number, file: string): string =>
    `${scope === 'user' ? 'About you' : 'About this project'} (${number(total)}): ${file}`,
  waiting: 'Waiting for /memory confirm <id> or /memory undo <id>:',
  noMatch: 'No remembered fact matches.',
  remembered: (fact: string): string => `Remembered: ${fact}`,
  memoryIsOff: 'Memory is switched off.',
  knownAlready: 'That is remembered already.',
  forgotten: (fact: string): string => `Forgotten: ${fact}`,
  noSuchChange: 'There is no such change to memory.',
  undone: (change: string): string => `Undone: ${change}`,
  confirmed: (change: string): string => `Confirmed: ${change}`,

  aboutSandbox: 'The sandbox limits where files can be written. It does not limit reading, or the network.',
  notFromAfar: 'That can only be done at the computer.',
  ruleFile: (level: RuleLevel, path: string): string =>
    `${{ user: 'Yours', project: 'Project', local: 'Local' }[level]}: ${path}`,
  untrusted: (lines: string[], code: string): string =>
    `⚠ Not in force until you trust this file with /rules trust ${code}: ${lines.join('; ')}`,
  grants: 'Always allowed in this project:',
  added: (rule: string, level: RuleLevel): string => `Added to the ${level} rules: ${rule}`,
  removed: (rule: string, level: RuleLevel): string => `Removed from the ${level} rules: ${rule}`,
  noSuchRule: (rule: string): string => `There is no rule "${rule}". /rules lists them.`,
  trusted: 'Trusted, for as long as the file stays as it is.',

  noServers: (file: string): string => `There are no MCP servers. Add one with /mcp add, or in ${file}.`,
  noSuchServer: (name: string): string => `There is no server "${name}". /mcp lists them.`,
  confirmServer: (runs: string, line: string): string =>
    `This comes from the project, and would run outside the sandbox:\n${runs}\nTo trust it: ${line}`,
  switched: (name: string, isOn: boolean): string => `${name} is ${isOn ? 'on' : 'off'}.`,
  signInAt: 'Sign in here, in a browser on this computer:',
  signedOut: (name: string): string => `Signed out of ${name}.`,
  confirmInstall: (line: string): string => `To install it: ${line}`,
  installed: (name: string): string => `${name} is installed.`,
  uninstalled: (name: string): string => `${name} is uninstalled, with its data.`,
  noSuchPackage: (name: string): string => `"${name}" is not installed. /plugins lists what is.`,
  noSkills: 'There are no skills.',

  heading: (title: string): string => `${title}:`,
  worktreeMade: (name: string, folder: string): string => `${folder} is ready. To work in it: /worktree open ${name}`,
  merged: (paths: string): string => (paths ? `Merged: ${paths}` : 'There was nothing to merge.'),
  worktreeRemoved: (name: string): string => `Removed ${name}.`,
  confirmRemoval: (line: string): string => `To delete them with it: ${line}`,
}

export type CommandTexts = typeof en

const LEVELS_ZH = { user: '用户', project: '项目', local: '本地' }

const zh: CommandTexts = {
  ...commonMessages.zh,
  descriptions: {
    help: '列出所有命令',
    status: '查看此对话的模型、模式和上下文',
    session: '列出、新建或恢复对话',
    memory: '查看或修改记忆',
    tasks: '查看或停止团队与后台任务',
    sandbox: '查看或切换沙箱与模式',
    rules: '查看或修改允许、询问、禁止规则',
    mcp: '查看、添加或开关 MCP 服务',
    plugins: '查看、安装或卸载插件',
    skills: '查看或安装技能',
    worktree: '列出、创建、打开、合并或删除 git 工作树',
  },
  usage: (form) => `用法：${form}`,
  problem: en.problem,

  model: (model) => `模型：${model}`,
  mode: (mode, sandbox) => `模式：${mode}（沙箱：${sandbox}）`,
  workspace: (path) => `工作区：${path}`,
  context: (used, window) => `上下文：约 ${number(used)}${window ? ` / ${number(window)}` : ''} token`,
  layers: (names) => `上下文层：${names.join('、') || '无'}`,
  counts: ({ tools, skills, servers, rules }) =>
    `工具：${tools} · 技能：${skills} · MCP 服务：${servers} · 规则：${rules}`,
  facts: ([user = 0, project = 0]) => `记忆：关于你 ${user} 条，关于此项目 ${project} 条`,
  untrustedFile: (path) => `${path} 的部分内容需要你信任后才生效，见 /rules。`,

  background: '后台任务：',
  todos: '待办：',
  noTasks: '没有后台任务。',
  states: { running: '运行中', stopping: '正在停止', completed: '已完成', killed: '已停止', failed: '失败' },
  noSuchTask: (id) => `“${id}”没有在运行。用 /tasks 查看任务。`,
  stopping: (id) => `正在停止 ${id}。`,

  otherConversations: '此工作区的其他对话：',
  noConversations: '此工作区没有其他对话。',
  noWorkspace: '此对话不属于任何工作区。',
  noSuchConversation: (given) => `没有与“${given}”匹配的对话。用 /session 查看列表。`,
  newConversation: '新对话',
  untitled: '未命名',

  scope: (scope, total, file) => `${scope === 'user' ? '关于你' : '关于此项目'}（${number(total)} 条）：${file}`,
  waiting: '等待确认（/memory confirm <id> 或 /memory undo <id>）：',
  noMatch: '没有匹配的记忆。',
  remembered: (fact) => `已记住：${fact}`,
  memoryIsOff: '记忆已关闭。',
  knownAlready: '这条已经记住了。',
  forgotten: (fact) => `已忘记：${fact}`,
  noSuchChange: '没有这条记忆变更。',
  undone: (change) => `已撤销：${change}`,
  confirmed: (change) => `已确认：${change}`,

  aboutSandbox: '沙箱只限制可以写入哪些位置，不限制读取和网络。',
  notFromAfar: '此操作只能在电脑上进行。',
  ruleFile: (level, path) => `${LEVELS_ZH[level]}规则：${path}`,
  untrusted: (lines, code) => `⚠ 以下内容在用 /rules trust ${code} 信任此文件后才生效：${lines.join('；')}`,
  grants: '在此项目中始终允许：',
  added: (rule, level) => `已加入${LEVELS_ZH[level]}规则：${rule}`,
  removed: (rule, level) => `已从${LEVELS_ZH[level]}规则中删除：${rule}`,
  noSuchRule: (rule) => `没有规则“${rule}”。用 /rules 查看列表。`,
  trusted: '已信任。文件内容一旦改变，需要重新信任。',

  noServers: (file) => `还没有 MCP 服务。可用 /mcp add 添加，或编辑 ${file}。`,
  noSuchServer: (name) => `没有名为“${name}”的服务。用 /mcp 查看列表。`,
  confirmServer: (runs, line) => `此服务来自项目，会在沙箱之外运行：\n${runs}\n如果信任它，请运行：${line}`,
  switched: (name, isOn) => `${name} 已${isOn ? '开启' : '关闭'}。`,
  signInAt: '请用这台电脑上的浏览器登录：',
  signedOut: (name) => `已退出 ${name}。`,
  confirmInstall: (line) => `确认安装请运行：${line}`,
  installed: (name) => `${name} 已安装。`,
  uninstalled: (name) => `${name} 及其数据已删除。`,
  noSuchPackage: (name) => `没有安装“${name}”。用 /plugins 查看列表。`,
  noSkills: '没有技能。',

  heading: (title) => `${title}：`,
  worktreeMade: (name, folder) => `已创建 ${folder}。在其中开始对话：/worktree open ${name}`,
  merged: (paths) => (paths ? `已合并：${paths}` : '没有需要合并的内容。'),
  worktreeRemoved: (name) => `已删除 ${name}。`,
  confirmRemoval: (line) => `连同这些文件一起删除，请运行：${line}`,
}

export const commandTexts = { en, zh }
