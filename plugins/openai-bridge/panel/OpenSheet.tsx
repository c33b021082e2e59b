import { useEffect, type ReactElement } from 'react'
import { chatMessages } from '../../../kit/chat/web/messages.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { Drawer } from './drawer/Drawer.tsx'
import type { Panel } from './panel.ts'
import { Sheet } from './Sheet.tsx'

export function OpenSheet({ panel }: { panel: Panel }): ReactElement | undefined {
  const t = useTexts(chatMessages)
  const sheet = useObservable(panel.sheet)
  const screen = useObservable(panel.screen)
  const views = useObservable(panel.extras.views)
  useEffect(() => {
    if (sheet && sheet.kind !== 'drawer') panel.extras.need()
  }, [panel, sheet])
  if (!sheet) return undefined
  if (sheet.kind === 'drawer') return <Drawer panel={panel} />
  if (!views) return <Sheet label={t.loading} onClose={panel.closeSheet} />
  switch (sheet.kind) {
    case 'device':
      return <views.DeviceSheet panel={panel} />
    case 'files':
      return <views.FileViewer key={sheet.path} panel={panel} start={sheet.path} />
    case 'options':
      return screen && <views.OptionsSheet panel={panel} screen={screen} />
    case 'unlock':
      return screen && <views.UnlockSheet panel={panel} conversationId={screen.conversation.id} />
  }
}
