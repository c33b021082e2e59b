import type { ReactElement } from 'react'
import { useSidePanel, type SidePanel } from '../../../kit/dsh/web/side-panel.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import { PaneContent } from './PaneContent.tsx'

/** The pane in the host's page. */
export function PaneView({ actions, panel }: { actions: Actions; panel: SidePanel }): ReactElement {
  const t = useTexts(quoteAskMessages)
  const { pane } = actions
  const frame = useSidePanel(panel, {
    label: t.sideChat,
    resizeLabel: t.resize,
    width: useObservable(pane.state).width,
    onResize: (width) => pane.state.patch({ width }),
    isShown: () => pane.isShown,
    onToggle: (isShown) => pane.state.patch({ hidden: !isShown }),
    onEscape: () => actions.hide(),
  })
  return <PaneContent actions={actions} frame={frame} />
}
