import type { WebPlugin } from '../../../kit/contracts/web-plugin.ts'
import { addCommandView, onCommandEnd } from '../../../kit/dsh/web/commands.tsx'
import { addToComposer } from '../../../kit/dsh/web/composer-slots.tsx'
import { SESSION_SERVICES } from '../../../kit/dsh/web/sessions.ts'
import { addOverlay, SLOT_SERVICES } from '../../../kit/dsh/web/slots.tsx'
import { language } from '../../../kit/ui/locale.ts'
import { COMMAND_NAMES, PLUGIN } from '../constants.ts'
import { readConversationLine } from '../conversation-line.ts'
import type { ContextSettings } from '../settings.ts'
import { Client, runningClient } from './client.ts'
import { CommandResult } from './CommandResult.tsx'
import { BlankResult } from './composer/BlankResult.tsx'
import { ComposerControls } from './composer/ComposerControls.tsx'
import { UnseenChanges } from './composer/UnseenChanges.tsx'
import { WaitingMembers } from './composer/WaitingMembers.tsx'
import { contextMessages } from './messages.ts'
import { Panel } from './panel/Panel.tsx'
import { SettingsCard } from './SettingsCard.tsx'
import { McpApps } from './widgets/McpApps.tsx'
import './context-layer.css'

export const contextLayer: WebPlugin<ContextSettings> = {
  name: PLUGIN,
  needs: [...SLOT_SERVICES, ...SESSION_SERVICES],
  messages: contextMessages,
  SettingsCard,
  start: (ctx, { link, settings }) => {
    const client = new Client(ctx, link, settings)
    runningClient.set(client)
    ctx.effect(() => () => runningClient.set(undefined))

    // A host that cannot be reached hears it when it is back.
    const tellLanguage = (): void =>
      void client.call('setLanguage', { language: language.get() }).catch(() => undefined)
    for (const source of [language, link.outage]) ctx.effect(() => source.subscribe(tellLanguage))
    tellLanguage()

    addToComposer(ctx, 'toolbar', PLUGIN, (props) => <ComposerControls client={client} {...props} />)
    addToComposer(ctx, 'above', PLUGIN, (props) => <UnseenChanges client={client} {...props} />)
    addToComposer(ctx, 'above', `${PLUGIN}-result`, (props) => <BlankResult client={client} {...props} />)
    addToComposer(ctx, 'above', `${PLUGIN}-apps`, (props) => <McpApps client={client} {...props} />)
    addToComposer(ctx, 'above', `${PLUGIN}-team`, (props) => <WaitingMembers client={client} {...props} />)
    addOverlay(ctx, PLUGIN, () => <Panel client={client} />)
    for (const name of COMMAND_NAMES) addCommandView(ctx, name, (props) => <CommandResult client={client} {...props} />)
    onCommandEnd(ctx, (ended) => {
      if (COMMAND_NAMES.some((name) => name === ended.name)) client.lastCommand.set(ended)
      const named =
        ['session', 'worktree'].includes(ended.name) && !ended.isError ? readConversationLine(ended.text) : undefined
      if (named) client.open(named.id).catch(console.error)
    })
  },
}
