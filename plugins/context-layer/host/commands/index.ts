import { CodedError } from '../../../../kit/base/errors.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { addCommand } from '../../../../kit/dsh/node/commands.ts'
import { COMMAND_NAMES } from '../../constants.ts'
import type { Core } from '../core.ts'
import type { CommandSpec } from './command.ts'
import { help, status } from './information.ts'
import { mcp } from './mcp.ts'
import { memory } from './memory.ts'
import { plugins, skills } from './packages.ts'
import { rules, sandbox } from './permissions.ts'
import { session } from './session.ts'
import { tasks } from './tasks.ts'
import { commandTexts } from './texts.ts'
import { worktree } from './worktree.ts'

const COMMANDS: Record<(typeof COMMAND_NAMES)[number], CommandSpec> = {
  help,
  status,
  session,
  memory,
  tasks,
  sandbox,
  rules,
  mcp,
  plugins,
  skills,
  worktree,
}

export function startCommands(ctx: Context, core: Core): void {
  for (const name of COMMAND_NAMES) {
    const { hint, verbs, otherwise } = COMMANDS[name]
    addCommand(ctx, {
      name,
      hint,
      mayHoldSecret: ['mcp', 'plugins', 'skills'].includes(name),
      description: commandTexts.en.descriptions[name],
      run: async ({ conversationId, argument, isRemote }) => {
        const t = core.textsOf(commandTexts)
        const [, word = '', rest = ''] = /^(\S*)\s*([^]*)$/.exec(argument) ?? []
        const verb = Object.entries(verbs).find(([known]) => known === word.toLowerCase())?.[1]
        const run = verb ?? otherwise
        if (!run) throw new CodedError('invalid', t.usage(`/${name} ${hint ?? ''}`))
        const situation = await core.situationOf(conversationId)
        const lines = await run({ core, situation, t, isRemote, argument: verb ? rest : argument })
        return [lines].flat().join('\n')
      },
    })
  }
}
