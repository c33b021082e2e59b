import { messageOf } from '../../../kit/base/errors.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { leadOf } from '../../../kit/dsh/member-id.ts'
import { loadConversation } from '../../../kit/dsh/node/controls.ts'
import { identityOf } from '../../../kit/dsh/node/standing.ts'
import type { Config, Configs } from './config/configs.ts'
import { NO_CHOICES, type Choices, type ConversationChoices } from './config/conversation-choices.ts'
import type { Paths } from './config/paths.ts'

/** All that bears on a loaded conversation, as the files have it now. A subagent's is that of whom it works for. */
export interface Situation extends Config {
  conversationId: string
  ownerId: string
  workspace: string | undefined
  isAssistant: boolean
  choices: Choices
}

interface Sources {
  ctx: Context
  paths: Paths
  configs: Configs
  choices: ConversationChoices
}

export async function situationOf(sources: Sources, conversationId: string): Promise<Situation> {
  const leadId = leadOf(conversationId)
  if (leadId) await loadConversation(sources.ctx, leadId)
  const { workspace, ownerId, forkedFrom } = identityOf(sources.ctx, conversationId)
  const config = await sources.configs.of(workspace)
  const faults = [...config.faults]
  const choices = await sources.choices.of(ownerId, forkedFrom).catch((error: unknown) => {
    faults.push(messageOf(error))
    return NO_CHOICES
  })
  const isAssistant = config.project === sources.paths.realAssistant
  return { ...config, faults, conversationId, ownerId, workspace, isAssistant, choices }
}
