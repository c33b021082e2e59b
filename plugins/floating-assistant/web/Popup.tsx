// The assistant inside the host's page.
import { useEffect, type ReactElement } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { Assistant, type Surface } from '../assistant/assistant.ts'
import { AssistantView } from '../assistant/AssistantView.tsx'
import './popup.css'

export class Popup {
  readonly assistant: Assistant
  #formerFocus: Element | null = null

  constructor(link: Link, openInMain: Surface['openInMain']) {
    this.assistant = new Assistant(link, { hide: this.#hide, openInMain })
  }

  readonly toggle = (): void => (this.assistant.isShown.get() ? this.#hide() : this.#show())

  showConversation(id: string): void {
    if (this.assistant.conversation.get().id !== id) this.assistant.open(id)
    if (!this.assistant.isShown.get()) this.#show()
  }

  #show(): void {
    this.#formerFocus = document.activeElement
    void this.assistant.shown()
  }

  readonly #hide = (): void => {
    this.assistant.hidden()
    if (this.#formerFocus instanceof HTMLElement) this.#formerFocus.focus()
  }
}

export function PopupView({ popup: { assistant } }: { popup: Popup }): ReactElement | null {
  const isShown = useObservable(assistant.isShown)
  useEffect(() => {
    const hideIfOutside = ({ target }: PointerEvent): void => {
      const isInside = target instanceof Element && target.closest('.sk-assistant, [data-assistant]')
      if (!isInside && !assistant.isPinned.get()) assistant.hidden()
    }
    addEventListener('pointerdown', hideIfOutside, true)
    return () => removeEventListener('pointerdown', hideIfOutside, true)
  }, [assistant])
  return isShown ? (
    <div className="sk-assistant-popup">
      <AssistantView assistant={assistant} />
    </div>
  ) : null
}
