import type { WebPlugin } from '../../../kit/contracts/web-plugin.ts'
import { COMPOSER_SERVICES } from '../../../kit/dsh/web/main-composer.ts'
import { holdConversationSelection } from '../../../kit/dsh/web/message-anchors.ts'
import { currentConversation, SESSION_SERVICES } from '../../../kit/dsh/web/sessions.ts'
import { addSidePanel } from '../../../kit/dsh/web/side-panel.tsx'
import { addConversationAction, addOverlay, SLOT_SERVICES } from '../../../kit/dsh/web/slots.tsx'
import { textsOf } from '../../../kit/ui/locale.ts'
import { Toast } from '../../../kit/ui/Toast.tsx'
import type { QuoteAskSettings } from '../settings.ts'
import { Actions } from './actions.ts'
import { hostMainChat } from './host-main-chat.ts'
import { quoteAskMessages } from './messages.ts'
import { Pane } from './pane.ts'
import { PaneButton } from './PaneButton.tsx'
import { PaneView } from './PaneView.tsx'
import { QuoteMenu } from './QuoteMenu.tsx'
import { SettingsCard } from './SettingsCard.tsx'
import { listenForShortcut } from './triggers.ts'

export const quoteAsk: WebPlugin<QuoteAskSettings> = {
  name: 'quote-ask',
  needs: [...SLOT_SERVICES, ...SESSION_SERVICES, ...COMPOSER_SERVICES],
  messages: quoteAskMessages,
  SettingsCard,
  start: (ctx, { link, settings }) => {
    const pane = new Pane(link, currentConversation(ctx))
    ctx.effect(() => pane.connect())
    const actions = new Actions(hostMainChat(ctx), pane, settings)
    ctx.effect(holdConversationSelection)
    ctx.effect(() => listenForShortcut(actions))
    addConversationAction(ctx, 'quote-ask', () => <PaneButton actions={actions} />)
    const panel = addSidePanel(ctx, 'quote-ask', () => textsOf(quoteAskMessages).sideChat)
    addOverlay(ctx, 'quote-ask', () => (
      <>
        <PaneView actions={actions} panel={panel} />
        <QuoteMenu actions={actions} />
        <Toast message={actions.toast} />
      </>
    ))
  },
}
