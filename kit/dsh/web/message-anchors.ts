import type { Dispose } from '../../base/observable.ts'
import type { MessageKind, ShownMessage } from '../../chat/web/shown-messages.ts'
import { readText } from '../../ui/readable-text.ts'
import { holdSelectionSteady } from '../../ui/steady-selection.ts'
import type { Context } from '../context.ts'
import { replyRef, toolCallRef, userMessageRef } from '../message-ref.ts'
import { dataOf, FLOW, keyOf, ROW, rowsOf, type RowData } from './chat-rows.ts'
import { sessionsOf, type Binding } from './sessions.ts'

/** The lines that open and close a turn. */
const NOT_MESSAGES = ['turn-process', 'turn-tail']
/** The steps of a finished turn stay in the page while they are folded away. */
const FOLDED = '[hidden]'
const THINKING = '[data-variant="think"]'

/** What the host draws around a message's own text. File names are buttons too, inside code and tool headings. */
const DECORATION = [
  'svg',
  FOLDED,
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
  return rowsOf(conversationId)
    .filter((row) => range.intersectsNode(row))
    .flatMap((row) => messagesOfRow(ctx, conversationId, row))
    .filter(({ element }) => !element.closest(FOLDED))
}

/** The messages of one row, which is loaded first if it is further back than the page has fetched. */
export async function loadRow(ctx: Context, conversationId: string, rowKey: string): Promise<ShownMessage[]> {
  const session = (sessionsOf(ctx).binding(conversationId) as Binding<{ hasMore: boolean }> | undefined)?.session
  if (!session) return []
  while (!dataOf(ctx, conversationId, rowKey) && session.getSnapshot().hasMore) {
    const rowCount = rowsOf(conversationId).length
    await session.loadOlder()
    await afterNextPaint()
    if (rowsOf(conversationId).length === rowCount) break
  }
  return rowsOf(conversationId)
    .filter((row) => keyOf(row) === rowKey)
    .flatMap((row) => messagesOfRow(ctx, conversationId, row))
}

/** Puts a range, or else the whole element, a third of the way down the conversation. */
export function scrollConversationTo(element: Element, range?: Range): void {
  if (unfold(element)) void afterNextPaint().then(() => scrollTo(element, range))
  else scrollTo(element, range)
}

/** The host opens a fold when the browser's search finds something in it. Returns whether there was one. */
function unfold(element: Element): boolean {
  const fold = element.closest(FOLDED)
  if (fold?.parentElement) unfold(fold.parentElement)
  return fold?.dispatchEvent(new Event('beforematch')) ?? false
}

function scrollTo(element: Element, range: Range | undefined): void {
  range?.startContainer.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const scroller = element.closest('[data-conversation-scroll]')
  if (!scroller) return element.scrollIntoView({ block: 'center' })
  const view = scroller.getBoundingClientRect()
  scroller.scrollBy({ top: (range ?? element).getBoundingClientRect().top - view.top - view.height / 3 })
}

function messagesOfRow(ctx: Context, conversationId: string, row: HTMLElement): ShownMessage[] {
  const { chatFlowKind: rowKind = '', chatGroupPart: part } = row.dataset
  if (NOT_MESSAGES.includes(rowKind)) return []
  const rowKey = keyOf(row)
  const identity = identify(rowKind, dataOf(ctx, conversationId, rowKey) ?? {})
  const shown = (element: Element, kind: MessageKind): ShownMessage => ({
    rowKey,
    kind,
    ref: identity.ref,
    element,
    read: () => readText(element, DECORATION),
  })
  const thoughts = [...row.querySelectorAll(THINKING)].map((fold) => shown(fold, 'thinking'))
  return part === 'reasoning' ? thoughts : [...thoughts, shown(row, identity.kind)]
}

function identify(rowKind: string, data: RowData): Pick<ShownMessage, 'kind' | 'ref'> {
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
