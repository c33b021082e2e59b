// The two ways in: the right mouse button and the keyboard shortcut.
import type { Dispose } from '../../../kit/base/observable.ts'
import { isInConversation } from '../../../kit/dsh/web/message-anchors.ts'
import { onShortcut } from '../../../kit/ui/shortcut.ts'
import type { Passage } from '../protocol.ts'
import type { Actions } from './actions.ts'

/** Half a line, so that the menu does not cover what was clicked. */
const MENU_OFFSET = 12

export interface MenuRequest {
  at: { x: number; y: number }
  /** Taken at the click, since a streaming reply changes while the menu is open. */
  passages: Passage[]
}

/** The browser's own menu stays when nothing is selected, outside the conversation, and with Shift held. */
export function listenForRightClick(actions: Actions, onRequest: (request: MenuRequest) => void): Dispose {
  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  // On a Mac the right-click itself selects the word under the pointer, which the user did not ask for.
  let selectedByThisClick = false
  const onMouseDown = (event: MouseEvent): void => {
    selectedByThisClick = event.button === 2 && getSelection()?.isCollapsed !== false
  }
  const onContextMenu = (event: MouseEvent): void => {
    const isOurs = !selectedByThisClick && !event.shiftKey && isInConversation(event.target)
    selectedByThisClick = false
    const passages = isOurs ? actions.selection() : []
    if (passages.length === 0) return
    event.preventDefault()
    onRequest({ at: { x: event.clientX, y: event.clientY + MENU_OFFSET }, passages })
  }
  document.addEventListener('mousedown', onMouseDown, options)
  document.addEventListener('contextmenu', onContextMenu, options)
  return () => listening.abort()
}

export function listenForShortcut(actions: Actions): Dispose {
  return onShortcut(
    () => actions.settings.get().shortcut,
    () => actions.ask(actions.selection()),
  )
}
