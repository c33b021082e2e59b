import { CodedError } from '../../../../kit/base/errors.ts'
import type { ServerView } from '../../state.ts'
import { Manager } from '../mcp/manager.ts'
import { atTheComputer, type CommandSpec, type Invocation, type Verb } from './command.ts'

const managerOf = ({ core, situation }: Invocation): Manager => new Manager(core, situation)

function lineOf({ name, origin, status, toolCount, failure, isPinned }: ServerView, { t }: Invocation): string {
  const parts = [
    name,
    t.servers.statuses[status],
    toolCount !== undefined && t.servers.toolCount(toolCount),
    t.servers.origins[isPinned ? 'project' : origin],
    failure?.message,
  ]
  return `- ${parts.filter(Boolean).join(' · ')}`
}

const list: Verb = async (invocation) => {
  const { servers, faults, file } = await managerOf(invocation).view()
  const lines = servers.map((server) => lineOf(server, invocation))
  return [...(lines.length > 0 ? lines : [invocation.t.noServers(file)]), ...faults.map(invocation.t.problem)]
}

/** Acts on the server that the argument names, which a code may follow. */
function onServer(act: (server: ServerView, invocation: Invocation, code: string) => ReturnType<Verb>): Verb {
  return async (invocation) => {
    const { servers } = await managerOf(invocation).view()
    const [, name = '', code = ''] = /^(.*?)(?: ([\da-f]{12}))?$/s.exec(invocation.argument) ?? []
    const named = servers.filter(
      (server) => server.origin !== 'host' && server.name.toLowerCase() === name.toLowerCase(),
    )
    const server = named.find(({ isOn }) => isOn) ?? named[0]
    if (!server) throw new CodedError('not-found', invocation.t.noSuchServer(name))
    return act(server, invocation, code)
  }
}

const switcher = (isOn: boolean): Verb =>
  onServer(async ({ id, key = '', name, isPinned, runs = '' }, invocation, code) => {
    if (isOn && isPinned && !code) return invocation.t.confirmServer(runs, `/mcp on ${name} ${key.slice(0, 12)}`)
    await managerOf(invocation).setSwitch(id, code || key, isOn)
    return invocation.t.switched(name, isOn)
  })

const add: Verb = async (invocation) => {
  const [, name = '', text = ''] = /^([^\s{"]*)\s*([^]*)$/.exec(invocation.argument) ?? []
  if (text === '') throw new CodedError('invalid', invocation.t.usage('/mcp add <server> <command or URL>'))
  return (await managerOf(invocation).save(name, text)).map((added) => invocation.t.switched(added, true))
}

export const mcp: CommandSpec = {
  hint: '[on | off | restart | tools | login | logout <server> | add <server> <command or URL>]',
  verbs: {
    '': list,
    list,
    add: atTheComputer(add),
    on: atTheComputer(switcher(true)),
    off: switcher(false),
    tools: onServer((server, invocation) => [lineOf(server, invocation), ...server.tools.map(({ name }) => name)]),
    restart: onServer(async ({ id, name }, invocation) => {
      await managerOf(invocation).restart(id)
      return `${name} · ${invocation.t.servers.statuses.running}`
    }),
    login: atTheComputer(
      onServer(async ({ id }, invocation) => [invocation.t.signInAt, await managerOf(invocation).signIn(id)]),
    ),
    logout: onServer(async ({ id, name }, invocation) => {
      await managerOf(invocation).signOut(id)
      return invocation.t.signedOut(name)
    }),
  },
}
