// A verdict in words: for the user who is asked, and for the model that is refused.
import { oneLine } from '../../../../kit/base/text.ts'
import type { Consent } from '../../../../kit/dsh/node/tool-calls.ts'
import type { Escalation } from '../../../../kit/dsh/node/tool-effects.ts'
import type { Language } from '../../../../kit/ui/locale.ts'
import type { DangerKind } from './shell/analysis.ts'
import type { Reason } from './verdict.ts'

const DETAIL_LENGTH = 300

const en = {
  dangers: {
    'recursive-delete': 'deletes a whole folder or many files at once',
    'git-history': 'destroys or rewrites git history',
    'git-discard': 'discards uncommitted work',
    'disk-write': 'writes straight to a disk',
    'download-to-shell': 'runs code straight from the network',
    permissions: 'changes permissions or owners wholesale',
    'system-files': 'changes system files',
    power: 'shuts down or restarts the computer',
    'fork-bomb': 'starts processes without end',
    'kill-all': 'ends many processes at once',
    'data-store': 'destroys stored data or infrastructure',
    unreadable: 'runs something that cannot be checked beforehand',
  } satisfies Record<DangerKind, string>,
  danger: (command: string, what: string): string => `“${command}” ${what}.`,
  catastrophe: (command: string, what: string): string => `“${command}” ${what}, and could wreck this computer.`,
  'deny-rule': (rule: string): string => `The user's rule “deny ${rule}” forbids this.`,
  'ask-rule': (rule: string): string => `The rule “ask ${rule}” applies.`,
  plan: (why: string): string => `Plan mode is on, and ${why}.`,
  coordinator: (why: string): string => `You are the coordinator, and ${why}.`,
  unapproved: (why: string): string => `The lead has not approved a plan of yours yet, and ${why}.`,
  dismissed: (why: string): string => `You are in no team any more, and ${why}.`,
  fault: (fault: string): string => `Every call asks until the rules can be read again. ${fault}.`,
  state: (path: string): string => `${path} holds the user's rules, memory and keys, which only the user changes.`,
  rules: (path: string): string => `This changes the project's rules, in ${path}.`,
  memory: (path: string): string => `${path} is read in later conversations, and this turn is not from this computer.`,
  default: (subject: string): string => `This mode asks before changes: ${subject}`,
  'read-only': (tool: string): string => `This conversation is read-only, and ${tool} may change something.`,
  custom: (subject: string): string => `No rule allows this: ${subject}`,
  escalation: ({ sandbox, justification }: Escalation): string =>
    `It also widens the sandbox to ${sandbox}: ${justification}`,
}

/** What only the model reads stays in English. */
const zh: typeof en = {
  ...en,
  dangers: {
    'recursive-delete': '会删除整个文件夹或一次删除大量文件',
    'git-history': '会销毁或改写 git 历史',
    'git-discard': '会丢弃未提交的修改',
    'disk-write': '会直接写入磁盘',
    'download-to-shell': '会直接运行从网络下载的代码',
    permissions: '会批量更改权限或所有者',
    'system-files': '会更改系统文件',
    power: '会关机或重启',
    'fork-bomb': '会无限创建进程',
    'kill-all': '会一次结束大量进程',
    'data-store': '会销毁已存储的数据或基础设施',
    unreadable: '会运行无法事先检查的内容',
  },
  danger: (command, what) => `“${command}”${what}。`,
  catastrophe: (command, what) => `“${command}”${what}，可能毁掉这台电脑上的系统或数据。`,
  'ask-rule': (rule) => `规则“ask ${rule}”要求先询问。`,
  fault: (fault) => `规则文件修好之前，每次调用都会询问。${fault}。`,
  rules: (path) => `此操作会更改项目的规则：${path}。`,
  memory: (path) => `${path} 会被以后的对话读取，而本轮消息不是在这台电脑上发出的。`,
  default: (subject) => `当前模式在更改前会先询问：${subject}`,
  'read-only': (tool) => `此对话为只读，而 ${tool} 可能产生改动。`,
  custom: (subject) => `没有规则允许此操作：${subject}`,
  escalation: ({ sandbox, justification }) => `同时会把沙箱放宽到 ${sandbox}：${justification}`,
}

export function inWords(reason: Reason, language: Language, escalation?: Escalation): string {
  const t = { en, zh }[language]
  const detail = oneLine(reason.detail, DETAIL_LENGTH)
  const main = 'danger' in reason ? t[reason.kind](detail, t.dangers[reason.danger]) : t[reason.kind](detail)
  return escalation ? `${main}\n${t.escalation(escalation)}` : main
}

const ADVICE: Partial<Record<Reason['kind'], string>> = {
  plan: 'Explore with read, grep, glob and plain read-only commands (spell out variables and $(…), and write ./*.ts for *.ts), then present the plan with exit_plan_mode. A subagent or an unattended run gives it as its answer instead.',
  coordinator: 'Give that to a member as a task.',
  unapproved: 'Send one with team_message, of the kind plan.',
  state: 'To change memory, use remember and forget.',
  'deny-rule': 'Do not try another way to the same end. If the task needs it, say so.',
}

export function refusalOf(reason: Reason): string {
  return `Not run. ${inWords(reason, 'en')} ${ADVICE[reason.kind] ?? ''}`.trim()
}

const WITHOUT_CONSENT: Record<Exclude<Consent, 'allowed'>, string> = {
  rejected: 'The user was asked, and said no.',
  subagent:
    'That needs approval, and a subagent cannot ask for it. The user has not seen this. Leave it to the agent that you work for, and say so in your report.',
  'approvals-off':
    'That needs approval, and approvals are off in this conversation, as they are under full access. The user has not seen this. They can run it themselves, or switch to a mode that asks.',
  'nobody-there':
    'That needs approval, and nobody can be asked in this run. The user has not seen this. They can run it themselves, or allow it with a rule.',
}

export function refusalWithout(consent: Exclude<Consent, 'allowed'>, why: string): string {
  return `Not run. ${why} ${WITHOUT_CONSENT[consent]}`
}
