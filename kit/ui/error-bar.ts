import { messageOf } from '../base/errors.ts'
import { textsOf } from './locale.ts'
import { uiMessages } from './messages.ts'

/** A phone has no console, and a silent failure looks like a missing button. This works when rendering does not. */
export function showUncaughtErrors(): void {
  const bar = Object.assign(document.createElement('div'), {
    className: 'sk-error-bar',
    role: 'alert',
    popover: 'manual',
  })
  const text = document.createElement('span')
  const close = Object.assign(document.createElement('button'), { textContent: '×', onclick: () => bar.remove() })
  close.ariaLabel = textsOf(uiMessages).close
  bar.append(text, close)
  const show = (error: unknown): void => {
    text.textContent = `${textsOf(uiMessages).uncaught} ${messageOf(error)}`
    document.body.append(bar)
    // As a popover it lies above an open sheet.
    bar.showPopover()
  }
  addEventListener('error', ({ error, message }) => {
    // Browsers report this harmless delay as an error.
    if (!message.startsWith('ResizeObserver loop')) show(error ?? message)
  })
  addEventListener('unhandledrejection', ({ reason }) => show(reason))
}
