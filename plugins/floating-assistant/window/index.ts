// The resident window's page. It stays minimised, and the host starts it over the DevTools pipe.
import { Link } from '../../../kit/chat/link/web/link.ts'
import { showUncaughtErrors } from '../../../kit/ui/error-bar.ts'
import { followBrowserLanguage } from '../../../kit/ui/browser-language.ts'
import { textsOf } from '../../../kit/ui/locale.ts'
import { setAssetsUrl } from '../../../kit/ui/on-demand/load.ts'
import '../../../kit/ui/standalone.css'
import { showNotifications } from '../assistant/notifications.ts'
import { isAssistants } from '../constants.ts'
import type { WindowControl } from '../shell-protocol.ts'
import { HOTKEY_BINDING } from '../shell-state.ts'
import { FloatingWindow } from './floating-window.tsx'
import { windowMessages } from './messages.ts'
import './window.css'

followBrowserLanguage()
showUncaughtErrors()
setAssetsUrl('/assets')
const { holder, tray } = textsOf(windowMessages)
document.body.append(Object.assign(document.createElement('p'), { className: 'sk-window-holder', textContent: holder }))

const start: WindowControl['start'] = async (linkUrl) => {
  const link = new Link(linkUrl)
  const floating = new FloatingWindow(link)
  const { assistant } = floating
  assistant.connect()
  chrome.commands.onCommand.addListener(() =>
    (Reflect.get(globalThis, HOTKEY_BINDING) as (payload: string) => void)(''),
  )
  showNotifications(link, {
    isLookingAt: (id) => floating.hasFocus && assistant.conversation.get().id === id,
    // An open page of the host leads back to its conversations without a new tab.
    bid: (id) => (isAssistants(id) ? 4 : 1),
    open: (id) => {
      if (isAssistants(id) && assistant.conversation.get().id !== id) assistant.open(id)
      ;(isAssistants(id) ? floating.show() : floating.openInMain(id)).catch(console.error)
    },
  })
  const control: WindowControl = {
    start,
    show: () => floating.show(),
    toggle: (isByHotkey) => floating.toggle(isByHotkey),
  }
  Object.assign(globalThis, { sidekick: control })
  await new Promise<void>((resolve) => assistant.state.subscribe(resolve))
  return tray
}

Object.assign(globalThis, { sidekick: { start } })
