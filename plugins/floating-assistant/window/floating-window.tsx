import { createRoot } from 'react-dom/client'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { Serial } from '../../../kit/base/serial.ts'
import { Assistant } from '../assistant/assistant.ts'
import { AssistantView } from '../assistant/AssistantView.tsx'
import { PLUGIN } from '../constants.ts'
import type { WindowApi } from '../shell-protocol.ts'
import { moveToCorner, openFrame, paintedAndFocused, updateFrame, type Frame } from './frame.ts'
import { takeGlobalsFrom } from './globals.ts'

/** Window managers and input methods take the focus for a moment and give it back. */
const BLUR_MS = 200

/** Shows the assistant by opening a window and hides it by closing that, which hands the focus back. */
export class FloatingWindow {
  readonly assistant: Assistant
  readonly #call: Caller<WindowApi>
  readonly #changes = new Serial()
  #open: { frame: Frame; unmount: () => void } | undefined
  #isPlaced = false

  constructor(link: Link) {
    this.#call = link.caller<WindowApi>(PLUGIN)
    this.assistant = new Assistant(link, { hide: this.#hide, openInMain: this.openInMain })
  }

  get hasFocus(): boolean {
    return this.#open?.frame.document.hasFocus() ?? false
  }

  readonly openInMain = (conversationId: string): Promise<unknown> => this.#call('openInMain', { conversationId })

  show(): Promise<void> {
    return this.#changes.run(() => this.#show(false))
  }

  /** A pinned window that the user has left is returned to. */
  toggle(isByHotkey: boolean): Promise<void> {
    return this.#changes.run(() => {
      const isLeft = this.assistant.isPinned.get() && !this.hasFocus
      return this.#open && !isLeft ? this.#hide() : this.#show(isByHotkey)
    })
  }

  async #show(isByHotkey: boolean): Promise<void> {
    if (this.#open) await updateFrame({ focused: true })
    const frame = this.#open?.frame ?? this.#mount(await openFrame())
    // Not awaited, so that a window that never gets the focus can still be toggled away.
    void this.#greet(frame, isByHotkey).catch(console.error)
  }

  async #greet(frame: Frame, isByHotkey: boolean): Promise<void> {
    await paintedAndFocused(frame)
    if (frame !== this.#open?.frame) return
    const at = Date.now()
    if (!this.#isPlaced) await moveToCorner(frame)
    this.#isPlaced = true
    await this.assistant.shown()
    await this.#call('opened', { at, isByHotkey })
  }

  #mount(frame: Frame): Frame {
    takeGlobalsFrom(frame)
    const { body } = frame.document
    const root = createRoot(body)
    root.render(<AssistantView assistant={this.assistant} />)
    // Effects run after the first paint, and keys that are typed at once would be lost.
    body.querySelector('textarea')?.focus()
    this.#open = { frame, unmount: () => root.unmount() }

    let blurTimer: ReturnType<typeof setTimeout> | undefined
    const hideIfLeft = (): void => {
      if (frame !== this.#open?.frame || this.hasFocus || this.assistant.isPinned.get()) return
      // The list of a select can be a window of its own.
      if (body.querySelector('select:open')) watchBlur()
      else this.#hide()
    }
    const watchBlur = (): void => {
      clearTimeout(blurTimer)
      blurTimer = setTimeout(hideIfLeft, BLUR_MS)
    }
    frame.addEventListener('blur', watchBlur)
    frame.addEventListener('pagehide', () => frame === this.#open?.frame && this.#hide())
    // Where a control has gone with the focus, the key no longer passes through the view.
    frame.addEventListener('keydown', ({ key, target }) => key === 'Escape' && target === body && this.#hide())
    frame.addEventListener('click', this.#divertLink)
    frame.addEventListener('auxclick', (event) => event.button === 1 && this.#divertLink(event))
    return frame
  }

  /** This browser is not the one that the user browses with, and reaches no site. */
  readonly #divertLink = (event: MouseEvent): void => {
    const url = (event.target as Element).closest<HTMLAnchorElement>('a[href]')?.href
    if (!url) return
    event.preventDefault()
    void this.assistant.attempt(() => this.#call('openLink', { url }))
  }

  readonly #hide = (): void => {
    const open = this.#open
    if (!open) return
    this.#open = undefined
    this.assistant.hidden()
    open.unmount()
    takeGlobalsFrom(globalThis)
    open.frame.close()
  }
}
