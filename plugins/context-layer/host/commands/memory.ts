import { CodedError } from '../../../../kit/base/errors.ts'
import type { MemoryChange } from '../../state.ts'
import { identify, listed, recall, scopesOf } from '../memory/lookup.ts'
import { checkedFact } from '../memory/memory.ts'
import { changesFor, memoryView } from '../panel/views.ts'
import type { CommandSpec, Invocation, Verb } from './command.ts'

const LISTED = 10

const describe = ({ added, removed }: MemoryChange): string =>
  [removed && `− ${removed}`, added && `+ ${added}`].filter(Boolean).join('  ')

const show: Verb = async ({ core, situation, t }) => {
  const { scopes, changes } = await memoryView(core, situation, '')
  const waiting = changes
    .filter(({ state }) => state === 'waiting')
    .map((change) => `${change.id}  ${describe(change)}`)
  return [
    ...scopes.flatMap(({ scope, file, total, facts, fault }) => [
      t.scope(scope, total, file),
      ...(fault ? [t.problem(fault)] : facts.slice(0, LISTED).map((fact) => `- ${fact}`)),
    ]),
    ...(waiting.length > 0 ? [t.waiting, ...waiting] : []),
  ]
}

const search: Verb = async ({ core, situation, t, argument }) =>
  listed(await recall(core.memory, scopesOf(situation.project), argument, LISTED)) || t.noMatch

function adder(isProjects: boolean): Verb {
  return async ({ core, situation: { conversationId, project, settings }, t, argument }) => {
    if (!settings.memory) throw new CodedError('switched-off', t.memoryIsOff)
    const added = checkedFact(argument)
    const change = await core.memory.change({
      conversationId,
      project: isProjects ? project : undefined,
      added,
      by: 'user',
    })
    return change ? t.remembered(added) : t.knownAlready
  }
}

const forget: Verb = async ({ core, situation: { conversationId, project }, t, argument }) => {
  const found = await identify(core.memory, scopesOf(project), argument)
  for (const fact of found)
    await core.memory.change({ conversationId, project: fact.project, removed: fact.text, by: 'user' })
  return found.map(({ text }) => t.forgotten(text))
}

/** The change with this id, or else the latest that is done. */
async function chosen({ core, situation, t, argument }: Invocation): Promise<MemoryChange> {
  const changes = await changesFor(core, situation)
  const change = changes.find(({ id, state }) => (argument ? id === argument.toLowerCase() : state === 'done'))
  if (!change) throw new CodedError('not-found', t.noSuchChange)
  return change
}

export const memory: CommandSpec = {
  hint: '[search <words> | add <fact> | project <fact> | forget <fact> | undo [id] | confirm <id>]',
  verbs: {
    '': show,
    list: show,
    search,
    add: adder(false),
    project: adder(true),
    forget,
    undo: async (invocation) => {
      const change = await invocation.core.memory.review((await chosen(invocation)).id, 'undo')
      return invocation.t.undone(describe(change))
    },
    confirm: async (invocation) => {
      if (invocation.argument === '') throw new CodedError('invalid', invocation.t.usage('/memory confirm <id>'))
      const change = await invocation.core.memory.review((await chosen(invocation)).id, 'accept')
      return invocation.t.confirmed(describe(change))
    },
  },
}
