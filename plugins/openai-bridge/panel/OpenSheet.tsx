import { useEffect, type ReactElement } from 'react'
import { unreachable } from '../../../kit/chat/link/web/post.ts'
import { chatMessages } from '../../../kit/chat/web/messages.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { Drawer } from './drawer/Drawer.tsx'
import type { Extras } from './extras.ts'
import { panelMessages } from './messages.ts'
import type { Panel } from './panel.ts'
import { Problem } from './Problem.tsx'
import { Sheet } from './Sheet.tsx'

export function OpenSheet({ panel, extras }: { panel: Panel; extras: Extras }): ReactElement | undefined {
  const t = useTexts(chatMessages)
  const sheet = useObservable(panel.sheet)
  const screen = useObservable(panel.screen)
  const views = useObservable(extras.views)
  const { reload } = useTexts(panelMessages)
  const hasFailed = useObservable(extras.hasFailed)
  const outage = useObservable(panel.link.outage)
  useEffect(() => {
    if (sheet && sheet.kind !== 'drawer') extras.need()
  }, [extras, sheet])
  if (!sheet) return undefined
  if (sheet.kind === 'drawer') return <Drawer panel={panel} />
  if (!views) {
    return (
      <Sheet label={t.loading} onClose={panel.closeSheet}>
        <Problem
          failure={hasFailed ? unreachable() : outage}
          action={hasFailed ? { label: reload, run: () => location.reload() } : undefined}
        />
      </Sheet>
    )
  }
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
