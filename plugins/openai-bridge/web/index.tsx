import type { WebPlugin } from '../../../kit/contracts/web-plugin.ts'
import { currentConversation, SESSION_SERVICES } from '../../../kit/dsh/web/sessions.ts'
import { addOverlay, SLOT_SERVICES } from '../../../kit/dsh/web/slots.tsx'
import { PLUGIN } from '../constants.ts'
import type { BridgeSettings } from '../settings.ts'
import { CodeRequests } from './CodeRequests.tsx'
import { bridgeMessages } from './messages.ts'
import { reportPresence } from './presence.ts'
import { SettingsCard } from './SettingsCard.tsx'
import { followSetup, setupCaller } from './setup.ts'
import { SetupDialog } from './SetupDialog.tsx'
import './bridge.css'

export const openaiBridge: WebPlugin<BridgeSettings> = {
  name: PLUGIN,
  needs: [...SLOT_SERVICES, ...SESSION_SERVICES],
  messages: bridgeMessages,
  SettingsCard,
  start: (ctx, { link, renderCard }) => {
    ctx.effect(() => followSetup(link))
    ctx.effect(() => reportPresence(setupCaller(link), currentConversation(ctx)))
    addOverlay(ctx, PLUGIN, () => (
      <>
        <SetupDialog>{renderCard()}</SetupDialog>
        <CodeRequests link={link} />
      </>
    ))
  },
}
