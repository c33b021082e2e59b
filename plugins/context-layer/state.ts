// What the host tells the page.
import type { Failure } from '../../kit/base/errors.ts'
import { valueTopic, type Topic } from '../../kit/chat/link/protocol.ts'
import type { ASKING_MODES, MEMORY_SCOPES, MODES, RULE_EFFECTS, RULE_LEVELS } from './constants.ts'

export type Mode = (typeof MODES)[number]
export type AskingMode = (typeof ASKING_MODES)[number]
/** `readOnly` is the host's own preset, which no mode of ours is built on. */
export type ShownMode = Mode | 'readOnly'
export type RuleLevel = (typeof RULE_LEVELS)[number]
export type RuleEffect = (typeof RULE_EFFECTS)[number]
export type MemoryScope = (typeof MEMORY_SCOPES)[number]

export interface PluginState {
  /** Goes up whenever we have changed something that a page may show. */
  revision: number
  /** By feature, why it could not start. */
  faults: Record<string, string>
}

export const pluginTopic = valueTopic<PluginState>('context-layer')

export const FILES_TOPIC_PREFIX = 'context-layer/files/'

/** Goes up when someone edits a file that a conversation's panel shows. */
export const filesTopic = (conversationId: string): Topic<number, number> =>
  valueTopic(FILES_TOPIC_PREFIX + conversationId)

export type CapabilityKind = 'prompt' | 'layer' | 'cli' | 'tool' | 'server' | 'skill' | 'command' | 'rule' | 'history'

export interface Capability {
  kind: CapabilityKind
  name: string
  source: string
  /** An estimate. A CLI tool's is part of its layer's. */
  tokens: number
  /** Absent for what cannot be switched here. */
  isOn?: boolean
  /** What the model reads. */
  text?: string
  fault?: string
}

export interface Capabilities {
  items: Capability[]
  instructions: string
  /** The conversation's preset admits no layers. */
  isPromptFixed: boolean
}

/** A fact put in, taken out, or replaced. */
export interface MemoryChange {
  id: string
  at: number
  conversationId: string
  /** The project's folder. Absent for the user's own memory. */
  project?: string
  added?: string
  removed?: string
  by: 'agent' | 'compaction' | 'user'
  state: 'done' | 'waiting' | 'undone'
  /** It happened out of the user's sight, and they have not dismissed it yet. */
  isUnseen: boolean
}

export interface MemoryView {
  scopes: { scope: MemoryScope; file: string; total: number; facts: string[]; fault?: string }[]
  changes: MemoryChange[]
  /** Why the changes are not known. */
  fault?: string
}

export interface RuleFileView {
  level: RuleLevel
  path: string
  rules: { effect: RuleEffect; text: string }[]
  /** What the file would loosen, and does not until this exact content is trusted. */
  untrusted?: { hash: string; lines: string[] }
  fault?: string
}

/** An approval given for good: this exact call, in one project. */
export interface Grant {
  tool: string
  /** The command or the path. Empty for a tool that has neither. */
  subject: string
  /** Where the command runs. */
  folder?: string
  /** The step out of the sandbox that goes with it, such as "workspace-write > danger-full-access". */
  escalation?: string
}

export interface RulesView {
  mode: ShownMode
  files: RuleFileView[]
  grants: Grant[]
  faults: string[]
}

export type ServerOrigin =
  'sidekick' | 'package' | 'skill' | 'host' | 'claude-code' | 'claude-desktop' | 'cursor' | 'vscode' | 'codex'
export type ConnectionStatus = 'idle' | 'starting' | 'running' | 'failed' | 'needs-sign-in'
export type ServerStatus = ConnectionStatus | 'off' | 'changed' | 'displaced'

/** A server that the host runs has only the required fields. */
export interface ServerView {
  id: string
  name: string
  origin: ServerOrigin
  status: ServerStatus
  isOn: boolean
  /** The first of them. */
  tools: { name: string; description: string }[]
  toolCount?: number
  /** Stands for `runs`, so that the user switches on only what they have seen. */
  key?: string
  runs?: string
  file?: string
  isPinned?: boolean
  displacedBy?: string
  /** Absent where there is nothing to sign in to. */
  isSignedIn?: boolean
  failure?: Failure
  log?: string
}

export interface ServersView {
  file: string
  servers: ServerView[]
  faults: string[]
}

export interface AppPage {
  html: string
  input: object
  result: object
}

export interface PackageView {
  id: string
  kind: 'plugin' | 'skill'
  name: string
  release?: string
  description?: string
  source: string
  isOn: boolean
  skills: string[]
  runs: { name: string; command: string }[]
  problems: string[]
}

/** Fetched and checked, and not yet installed. */
export interface StagedView extends PackageView {
  code: string
  replaces?: PackageView
}

export interface PackagesView {
  packages: PackageView[]
  skillProblems: string[]
}

export type MemberStatus = 'working' | 'idle' | 'waiting' | 'stopped' | 'gone'

export interface TaskView {
  id: number
  title: string
  owner?: string
  status: 'open' | 'working' | 'done' | 'stopped'
  waitsFor: number[]
}

export interface TeamView {
  isCoordinating: boolean
  isPaused: boolean
  members: { name: string; conversationId: string; worktree?: string; status: MemberStatus }[]
  tasks: TaskView[]
}

export interface WorktreeView {
  name: string
  branch: string
  folder: string
  /** False where only its branch or only its folder is left. */
  isWhole: boolean
  uncommitted: string[]
  ignored: string[]
  /** The commits that the user's checkout lacks. */
  unmerged: string[]
  diffstat: string
}

export interface WorkView {
  /** Absent where the host cannot have teams. */
  team?: TeamView
  worktrees: WorktreeView[]
}

export type PanelTab = 'context' | 'memory' | 'permissions' | 'servers' | 'packages' | 'team'

/** What the controls around the composer show. */
export interface Glance {
  mode: ShownMode
  showsWidgets: boolean
  unseenChanges: MemoryChange[]
  /** Tool results that have a page of their own. */
  apps: { id: string; title: string }[]
  waitingMembers: TeamView['members']
  /** The tabs of the panel where something waits for the user. */
  attention: PanelTab[]
}
