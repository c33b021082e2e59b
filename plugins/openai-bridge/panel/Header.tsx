import { Ellipsis, Menu, SquarePen } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { fileNameOf } from '../../../kit/ui/paths/find-paths.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { choiceMessages } from '../choices.ts'
import { panelMessages } from './messages.ts'
import type { Panel, Screen } from './panel.ts'

export function Header({ panel, screen }: { panel: Panel; screen?: Screen }): ReactElement {
  const t = useTexts(panelMessages)
  return (
    <header className="sk-header">
      <IconButton icon={Menu} size={20} label={t.conversations} onClick={() => panel.sheet.set({ kind: 'drawer' })} />
      {screen ? <Title panel={panel} screen={screen} /> : <h1>DSH</h1>}
      {screen && !screen.newIn && (
        <IconButton icon={SquarePen} size={19} label={t.newConversation} onClick={() => panel.openNew()} />
      )}
      {screen && (
        <IconButton icon={Ellipsis} size={20} label={t.options} onClick={() => panel.sheet.set({ kind: 'options' })} />
      )}
    </header>
  )
}

function Title({ panel, screen: { conversation, newIn } }: { panel: Panel; screen: Screen }): ReactElement {
  const t = useTexts(panelMessages)
  const { permissions, levels } = useTexts(choiceMessages)
  const info = useObservable(conversation.snapshot)?.info
  const overview = useObservable(panel.overview)
  const title = info?.title || (newIn ? t.newConversation : info ? t.untitled : 'DSH')
  useEffect(() => {
    document.title = title
  }, [title])
  const workspace = overview?.workspaces.find(({ path }) => path === info?.workspace)?.title
  const facts = [
    workspace ?? (info?.workspace && fileNameOf(info.workspace)),
    overview && panel.isLimitedIn(conversation.id) ? levels.limited : info?.permission && permissions[info.permission],
    info?.isPlanning && t.planMode,
  ]
  return (
    <hgroup>
      <h1>{title}</h1>
      <p>{facts.filter(Boolean).join(' · ')}</p>
    </hgroup>
  )
}
