import { messageOf } from '../../base/errors.ts'
import type { Cleanup, Context } from '../context.ts'
import { loadAgent } from './agents.ts'
import type { HostAgent } from './host-types.ts'
import { lastEvent } from './logs.ts'
import { permissionOf, permissionSetter, type Permission } from './permissions.ts'

export interface Command {
  name: string
  description: string
  hint?: string
}

/** What a command line would do, as far as rights are concerned. */
export type CommandEffect = 'compacts' | 'enters-plan-mode' | 'grants-full-access' | 'other'

export interface OwnCommand extends Command {
  /** Its argument stays out of the conversation's log, which paired phones read. */
  mayHoldSecret?: boolean
  /** Resolves to the text to show. What it throws is shown as the command's error. */
  run: (invocation: { conversationId: string; argument: string; isRemote: boolean }) => Promise<string>
}

interface Commands {
  register(definition: object): Cleanup
  list(agent: HostAgent | undefined): readonly { name: string; description: string; input?: { hint: string } }[]
  execute(agent: HostAgent, line: string, images: [], signal: AbortSignal): Promise<unknown>
}

/** It only makes the host's own page download a file. */
const PAGE_COMMAND = 'export'

export const COMPACT_COMMAND = '/compact'

/** The signals of the commands that `runCommand` has started, which come from another surface than the host's page. */
const remoteRuns = new WeakSet<AbortSignal>()

/** Where the host or another plugin has a command of that name, theirs stays. */
export function addCommand(ctx: Context, { name, description, hint, mayHoldSecret, run }: OwnCommand): void {
  const commands = ctx.get('commands') as Commands
  const handler = ({
    agent,
    rawInput,
    signal,
  }: {
    agent: HostAgent
    rawInput: string
    signal: AbortSignal
  }): Promise<object> =>
    run({ conversationId: agent.id, argument: rawInput.trim(), isRemote: remoteRuns.has(signal) }).then(
      (text) => ({ kind: 'success', text }),
      (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
    )
  if (commands.list(undefined).some((taken) => taken.name === name)) return
  ctx.effect(() =>
    commands.register({ name, description, handler, recordInput: !mayHoldSecret, ...(hint && { input: { hint } }) }),
  )
}

export async function listCommands(ctx: Context, conversationId: string): Promise<Command[]> {
  const commands = (ctx.get('commands') as Commands).list(await loadAgent(ctx, conversationId))
  return commands
    .filter(({ name }) => name !== PAGE_COMMAND)
    .map(({ name, description, input }) => ({ name, description, hint: input?.hint }))
}

/** The name of the command that the text would be, if there is one of that name. */
export function commandNameIn(text: string): string | undefined {
  return /^\/([a-z][a-z0-9_-]*)(?=$|[\t\n\r ])/.exec(text)?.[1]
}

export function effectOfCommand(line: string): CommandEffect {
  const name = commandNameIn(line) ?? ''
  const argument = line.slice(name.length + 1).trim()
  if (name === 'compact') return 'compacts'
  // With an argument, /plan leaves plan mode or sends a message.
  if (name === 'plan' && argument === '') return 'enters-plan-mode'
  const isWide = name === 'permission' && argument !== '' && permissionOf(argument) === 'full-access'
  return isWide ? 'grants-full-access' : 'other'
}

/** Resolves when the command has ended. Its result goes into the conversation. It never leaves new full access behind. */
export async function runCommand(ctx: Context, conversationId: string, line: string): Promise<void> {
  const agent = await loadAgent(ctx, conversationId)
  const permission = (): Permission => permissionOf(lastEvent(agent.session, 'sandbox/mode')?.data.mode ?? 'read-only')
  const before = permission()
  const { signal } = new AbortController()
  remoteRuns.add(signal)
  try {
    await (ctx.get('commands') as Commands).execute(agent, line, [], signal)
  } finally {
    // Another plugin's command may switch the preset under any name. While /compact runs, only the desktop can.
    const isWidened = permission() === 'full-access' && effectOfCommand(line) === 'other'
    if (isWidened && before !== 'full-access') permissionSetter(ctx, before)(agent.session)
  }
}
