import type { Dispose } from '../../base/observable.ts'
import type { MessageKind, ShownMessage } from '../../chat/web/shown-messages.ts'
import { readText } from '../../ui/readable-text.ts'
import { holdSelectionSteady } from '../../ui/steady-selection.ts'
import type { Context } from '../context.ts'
import { replyRef, toolCallRef, userMessageRef } from '../message-ref.ts'
import { sessionsOf, type ChatNode } from './sessions.ts'

const FLOW = '[data-chat-flow]'
const ROW = '[data-chat-flow-key]'
const THINKING = '[data-variant="think"]'

/** What the host draws around a message's own text. File names are buttons too, inside code and tool headings. */
const DECORATION = [
  'svg',
  '[aria-hidden="true"]',
  '[class*="visuallyHidden"]',
  '[class*="_actions"]',
  'button:not(code *, [data-disclosure-row] *)',
  '.md-code-block > :first-child',
  '[data-read] > :first-child',
  '[data-terminal] :is([class*="_runStateLabel"], [class*="_cwd"])',
  '[data-chat-flow-kind="context"] [data-disclosure-row]',
  `${THINKING} [data-disclosure-row] > [class*="_title"]`,
  THINKING,
].join()

export function isInConversation(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(FLOW) !== null
}

export function holdConversationSelection(): Dispose {
  return holdSelectionSteady(ROW)
}

/** The messages of the conversation on screen that `range` touches, in order. */
export function messagesIn(ctx: Context, conversationId: string, range: Range): ShownMessage[] {
  return rowsOnPage()
    .filter((row) => range.intersectsNode(row))
    .flatMap((row) => messagesOfRow(ctx, conversationId, row))
}

/** The messages of one row, which is loaded first if it is further back than the page has fetched. */
export async function loadRow(ctx: Context, conversationId: string, rowKey: string): Promise<ShownMessage[]> {
  const session = sessionsOf(ctx).binding(conversationId)?.session
  if (!session) return []
  while (!session.getSnapshot().chat.nodes.get(rowKey) && session.getSnapshot().hasMore) {
    const rowCount = rowsOnPage().length
    await session.loadOlder()
    await afterNextPaint()
    if (rowsOnPage().length === rowCount) break
  }
  const row = rowsOnPage().find((candidate) => candidate.dataset.chatFlowKey === rowKey)
  return row ? messagesOfRow(ctx, conversationId, row) : []
}

/** Puts a range, or else the whole element, a third of the way down the conversation. */
export function scrollConversationTo(element: Element, range?: Range): void {
  range?.startContainer.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const scroller = element.closest('[data-conversation-scroll]')
  if (!scroller) return element.scrollIntoView({ block: 'center' })
  const view = scroller.getBoundingClientRect()
  scroller.scrollBy({ top: (range ?? element).getBoundingClientRect().top - view.top - view.height / 3 })
}

function rowsOnPage(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`${FLOW} ${ROW}`)]
}

function messagesOfRow(ctx: Context, conversationId: string, row: HTMLElement): ShownMessage[] {
  const { chatFlowKey: rowKey = '', chatFlowKind: rowKind } = row.dataset
  if (rowKind === 'turn-tail') return []
  const node = sessionsOf(ctx).binding(conversationId)?.session.getSnapshot().chat.nodes.get(rowKey)
  const identity = identify(rowKind, node?.data ?? {})
  const shown = (element: Element, kind: MessageKind): ShownMessage => ({
    rowKey,
    kind,
    ref: identity.ref,
    element,
    read: () => readText(element, DECORATION),
  })
  return [...[...row.querySelectorAll(THINKING)].map((fold) => shown(fold, 'thinking')), shown(row, identity.kind)]
}

function identify(rowKind: string | undefined, data: ChatNode['data']): Pick<ShownMessage, 'kind' | 'ref'> {
  const { seq, turn, step, root } = data
  if (root) return { kind: 'tool', ref: toolCallRef(root.callId) }
  if (rowKind === 'assistant-step' && turn !== undefined && step !== undefined) {
    return { kind: 'assistant', ref: replyRef(turn, step) }
  }
  const kind = rowKind === 'user' || rowKind === 'steering' ? 'user' : 'other'
  return { kind, ref: seq === undefined ? undefined : userMessageRef(seq) }
}

function afterNextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}
