import { randomUUID } from 'node:crypto'
import { CodedError } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import { listConversations, type ConversationEntry } from '../../../../kit/dsh/node/catalogue.ts'
import { createConversation } from '../../../../kit/dsh/node/controls.ts'
import { rightsOf } from '../../../../kit/dsh/node/standing.ts'
import { workspaceIdOf } from '../../../../kit/dsh/node/workspaces.ts'
import { conversationLine } from '../../conversation-line.ts'
import type { CommandSpec, Invocation, Verb } from './command.ts'

const LISTED = 15

/** The other conversations of this workspace, newest first. */
async function neighbours({ core, situation }: Invocation): Promise<ConversationEntry[]> {
  const all = await listConversations(core.ctx, situation.workspace)
  return all.filter(({ id }) => id !== situation.conversationId)
}

const list: Verb = async (invocation) => {
  const lines = (await neighbours(invocation))
    .slice(0, LISTED)
    .map(({ id, title }, index) => conversationLine(`${index + 1}. ${oneLine(title, 60) || invocation.t.untitled}`, id))
  return lines.length > 0 ? [invocation.t.otherConversations, ...lines] : invocation.t.noConversations
}

const create: Verb = async ({ core: { ctx }, situation: { conversationId }, t, isRemote }) => {
  const workspaceId = workspaceIdOf(ctx, conversationId)
  if (!workspaceId) throw new CodedError('no-workspace', t.noWorkspace)
  const id = `session-${randomUUID()}`
  // The user's default may be full access, which a remote caller never gets.
  const remote = rightsOf(ctx, conversationId).permission === 'workspace-write' ? 'workspace-write' : 'read-only'
  await createConversation(ctx, id, { workspaceId, permission: isRemote ? remote : undefined })
  return conversationLine(t.newConversation, id)
}

const resume: Verb = async (invocation) => {
  const { argument, t } = invocation
  if (argument === '') return list(invocation)
  const all = await neighbours(invocation)
  const byTitle = (): ConversationEntry | undefined =>
    all.find(({ title }) => title.toLowerCase().includes(argument.toLowerCase()))
  const found = /^\d{1,2}$/.test(argument)
    ? all[Number(argument) - 1]
    : (all.find(({ id }) => id === argument) ?? byTitle())
  if (!found) throw new CodedError('not-found', t.noSuchConversation(argument))
  return conversationLine(oneLine(found.title, 60) || t.untitled, found.id)
}

export const session: CommandSpec = {
  hint: '[list | new | resume <number or title>]',
  verbs: { '': list, list, new: create, create, resume },
}
