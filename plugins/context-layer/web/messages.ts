import type { FailureTexts } from '../../../kit/chat/web/messages.ts'
import { defineMessages } from '../../../kit/ui/locale.ts'

const failures: FailureTexts = {
  changed: () => 'The file has changed since it was shown. Look again, then retry.',
  ended: () => 'The server has stopped by itself.',
}

export const contextMessages = defineMessages(
  {
    pluginTitle: 'Context and guardrails',
    pluginSummary:
      'What the agent knows and may do, on every surface. Each conversation has a Context button for its own.',
    featureFailed: (feature: string, reason: string) => `The part "${feature}" could not start: ${reason}`,
    usualMode: { label: 'Usual mode', hint: 'For conversations that have not picked one. Full access never asks.' },
    switches: {
      askOnDanger: { label: 'Ask before dangerous commands', hint: 'Recursive deletes, forced pushes and the like.' },
      memory: { label: 'Memory', hint: 'Facts that carry over to later conversations, kept in Markdown files.' },
      extractFacts: {
        label: 'Keep facts when compacting',
        hint: 'From your own messages only. It takes one small extra request.',
      },
      cliTools: { label: 'List command-line tools', hint: 'Tells the agent what is installed, with versions.' },
      widgets: {
        label: 'Widgets',
        hint: 'The agent may put small interactive pages in replies. They run offline, on a click.',
      },
      editDiffs: { label: 'Show the agent its edits', hint: 'An edit answers with a short, numbered diff.' },
      checkIn: { label: 'Onboarding and daily check-in', hint: 'In the assistant workspace only.' },
    },
    extraCliTools: { label: 'More tools to look for', hint: 'Names or full paths, with commas between.' },
    assistant: {
      title: 'Assistant',
      label: 'Assistant workspace',
      hint: 'A persona of its own, in soul.md, user.md and memory.md.',
      open: 'Start a conversation',
    },
    modes: {
      readOnly: { name: 'Read only', hint: 'The sandbox lets nothing be written.' },
      default: { name: 'Ask before edits', hint: 'Edits, and commands that may change something, ask first.' },
      acceptEdits: { name: 'Accept edits', hint: 'Works freely inside the workspace. Dangerous commands ask.' },
      plan: { name: 'Plan', hint: 'Only reads, until you approve a plan.' },
      bypassPermissions: {
        name: 'Bypass permissions',
        hint: 'Full access, and no questions. Only deny rules, ask rules and catastrophic commands stop it.',
      },
      custom: { name: 'Rules only', hint: 'Whatever no rule allows asks first, reading too.' },
    },
    context: 'Context',
    needsAttention: 'Context: something needs your attention',
    planSwitch: 'Code or Plan',
    code: 'Code',
    plan: 'Plan',
    always: 'Always allow',
    alwaysHint:
      'This very command, this file, or every call of this MCP tool, in this project. You can take it back under Context → Permissions.',
    dismiss: 'Dismiss',
    runWidget: 'Run widget',
    closeWidget: 'Close widget',
    widget: 'Widget',
    failures,
  },
  {
    pluginTitle: '上下文与护栏',
    pluginSummary: '决定智能体在各个入口知道什么、能做什么。每个对话的输入框里都有“上下文”按钮，可单独调整。',
    featureFailed: (feature, reason) => `“${feature}”未能启动：${reason}`,
    usualMode: { label: '常用模式', hint: '用于没有单独选择模式的对话。完全访问下不会询问。' },
    switches: {
      askOnDanger: { label: '危险命令先询问', hint: '递归删除、强制推送等。' },
      memory: { label: '记忆', hint: '带到以后对话中的事实，保存在 Markdown 文件里。' },
      extractFacts: { label: '压缩时保留事实', hint: '只从你自己的消息中提取，会多发一次很小的请求。' },
      cliTools: { label: '列出命令行工具', hint: '告诉智能体本机装了哪些工具及其版本。' },
      widgets: { label: '小组件', hint: '允许智能体在回复中放入可交互的小页面。点击后才运行，且无法联网。' },
      editDiffs: { label: '让智能体看到自己的修改', hint: '编辑文件后返回带行号的简短差异。' },
      checkIn: { label: '初次引导与每日问候', hint: '仅限助理工作区。' },
    },
    extraCliTools: { label: '额外查找的工具', hint: '名称或完整路径，用逗号分隔。' },
    assistant: {
      title: '助理',
      label: '助理工作区',
      hint: '拥有自己的人设和笔记：soul.md、user.md、memory.md。',
      open: '开始对话',
    },
    modes: {
      readOnly: { name: '只读', hint: '沙箱不允许写入任何文件。' },
      default: { name: '修改前询问', hint: '编辑文件或运行可能产生改动的命令前先询问。' },
      acceptEdits: { name: '自动接受修改', hint: '在工作区内自由操作，危险命令会先询问。' },
      plan: { name: '计划', hint: '在你批准计划之前只读不写。' },
      bypassPermissions: { name: '跳过权限', hint: '完全访问，也不询问。只有禁止规则、询问规则和灾难性命令会被拦下。' },
      custom: { name: '仅按规则', hint: '凡是规则没有允许的操作都先询问，包括读取。' },
    },
    context: '上下文',
    needsAttention: '上下文：有内容需要你处理',
    planSwitch: '编码或计划',
    code: '编码',
    plan: '计划',
    always: '始终允许',
    alwaysHint: '仅限此项目：完全相同的命令、同一个文件，或此 MCP 工具的所有调用。可在“上下文 → 权限”中撤回。',
    dismiss: '关闭',
    runWidget: '运行小组件',
    closeWidget: '关闭小组件',
    widget: '小组件',
    failures: { changed: () => '文件在显示之后已被修改，请重新查看后再试。', ended: () => '服务已自行退出。' },
  },
)
