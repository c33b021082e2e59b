import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Tabs } from '../../../../kit/ui/Tabs.tsx'
import { TitledDialog } from '../../../../kit/ui/TitledDialog.tsx'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { PanelTab } from '../../state.ts'
import type { Client } from '../client.ts'
import { useView, type ViewProps } from '../use-view.ts'
import { ContextTab } from './ContextTab.tsx'
import { MemoryTab } from './MemoryTab.tsx'
import { panelMessages } from './messages.ts'
import { PackagesTab } from './PackagesTab.tsx'
import { PermissionsTab } from './PermissionsTab.tsx'
import { ServersTab } from './ServersTab.tsx'
import { TeamTab } from './TeamTab.tsx'
import './cards.css'
import './panel.css'

const VIEWS = {
  context: ContextTab,
  memory: MemoryTab,
  permissions: PermissionsTab,
  servers: ServersTab,
  packages: PackagesTab,
  team: TeamTab,
}

export function Panel({ client }: { client: Client }): ReactElement | null {
  const shown = useObservable(client.panel)
  return shown ? <OpenPanel client={client} {...shown} /> : null
}

function OpenPanel({ tab, ...props }: ViewProps & { tab: PanelTab }): ReactElement {
  const { client, conversationId } = props
  const t = useTexts(panelMessages)
  const attention = useView(props, 'glance').value?.attention ?? []
  const tabs = (Object.keys(VIEWS) as PanelTab[]).map((id) => ({
    id,
    title: t.tabs[id],
    className: attention.includes(id) ? 'sk-attention' : undefined,
  }))
  const View = VIEWS[tab]
  return (
    <TitledDialog title={t.title} className="sk-context-panel" onClose={() => client.panel.set(undefined)}>
      <Tabs
        label={t.title}
        tabs={tabs}
        activeId={tab}
        onSelect={(id) => client.panel.set({ conversationId, tab: id })}
      />
      <div role="tabpanel" aria-label={t.tabs[tab]}>
        <View {...props} />
      </div>
    </TitledDialog>
  )
}
