import { Sparkles } from 'lucide-react'
import type { ReactElement } from 'react'
import type { WebPlugin } from '../../../kit/contracts/web-plugin.ts'
import { currentConversation, openConversation, SESSION_SERVICES } from '../../../kit/dsh/web/sessions.ts'
import { addOverlay, addSidebarButton, SLOT_SERVICES } from '../../../kit/dsh/web/slots.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { onShortcut } from '../../../kit/ui/shortcut.ts'
import { assistantMessages } from '../assistant/messages.ts'
import { showNotifications } from '../assistant/notifications.ts'
import { isAssistants, PLUGIN } from '../constants.ts'
import type { AssistantSettings } from '../settings.ts'
import { followOpenLinks } from './open-link.ts'
import { cardMessages } from './messages.ts'
import { Popup, PopupView } from './Popup.tsx'
import { SettingsCard } from './SettingsCard.tsx'

export const floatingAssistant: WebPlugin<AssistantSettings> = {
  name: PLUGIN,
  needs: [...SLOT_SERVICES, ...SESSION_SERVICES],
  messages: cardMessages,
  SettingsCard,
  start: (ctx, { link, settings }) => {
    const openInMain = (id: string): Promise<void> => openConversation(ctx, id)
    const popup = new Popup(link, openInMain)
    const { assistant } = popup
    ctx.effect(() => assistant.connect())
    ctx.effect(() => onShortcut(() => settings.get().shortcut, popup.toggle))
    ctx.effect(() => followOpenLinks(openInMain))
    addSidebarButton(ctx, PLUGIN, (isWide) => <AssistantButton isWide={isWide} onClick={popup.toggle} />)
    addOverlay(ctx, PLUGIN, () => <PopupView popup={popup} />)

    const holds = (id: string): boolean =>
      [currentConversation(ctx).get(), assistant.conversation.get().id].includes(id)
    const shows = (id: string): boolean =>
      currentConversation(ctx).get() === id || (assistant.isShown.get() && assistant.conversation.get().id === id)
    ctx.effect(() =>
      showNotifications(link, {
        isLookingAt: (id) => document.hasFocus() && shows(id),
        bid: (id) => (holds(id) ? 3 : 2),
        open: (id) => {
          focus()
          if (isAssistants(id)) popup.showConversation(id)
          else openInMain(id).catch(console.error)
        },
      }),
    )
  },
}

function AssistantButton({ isWide, onClick }: { isWide: boolean; onClick: () => void }): ReactElement {
  const { assistant: label } = useTexts(assistantMessages)
  return (
    <button
      type="button"
      className="sk-sidebar-button"
      aria-label={label}
      aria-haspopup="dialog"
      data-assistant
      onClick={onClick}
    >
      <Sparkles size={isWide ? 16 : 18} aria-hidden />
      {isWide && <span>{label}</span>}
    </button>
  )
}
