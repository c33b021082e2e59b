import { toFailure, type Failure } from '../../../../kit/base/errors.ts'
import { post } from '../../../../kit/chat/link/web/post.ts'
import { API_PATH } from '../../constants.ts'
import { conversationHash, newConversationHash, routeOf } from '../route.ts'
import { clearStoredItems } from '../stored-items.ts'

const TIMEOUT_MS = 20_000

/** If a pairing link opened the page, uses it and takes it out of the address. Resolves to why it did not work. */
export async function pairByLink(): Promise<Failure | undefined> {
  const route = routeOf(location.hash)
  if (route.page !== 'pair') return undefined
  history.replaceState(null, '', newConversationHash())
  return pair({ token: route.token }).then(() => undefined, toFailure)
}

export async function pairByCode(code: string): Promise<void> {
  await pair({ code })
  location.reload()
}

export async function unpair(): Promise<void> {
  await post(`${API_PATH}/unpair`, {}, { silenceMs: TIMEOUT_MS })
  clearStoredItems()
  location.reload()
}

/** A device that came for a conversation stays on it. Any other goes to the one that the desktop shows. */
async function pair(proof: { token: string } | { code: string }): Promise<void> {
  const answer = await post(`${API_PATH}/pair`, proof, { silenceMs: TIMEOUT_MS })
  const { conversationId } = answer as { conversationId?: string }
  if (conversationId && routeOf(location.hash).page === 'new')
    history.replaceState(null, '', conversationHash(conversationId))
}
