import type { ReactElement } from 'react'
import { SidePanel } from '../../../kit/dsh/web/SidePanel.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import { PaneContent } from './PaneContent.tsx'

/** The pane in the host's page. */
export function PaneView({ actions }: { actions: Actions }): ReactElement {
  const t = useTexts(quoteAskMessages)
  const { width } = useObservable(actions.pane.state)
  return (
    <PaneContent
      actions={actions}
      frame={(content) => (
        <SidePanel
          label={t.sideChat}
          resizeLabel={t.resize}
          width={width}
          onResize={(resized) => actions.pane.state.patch({ width: resized })}
          onEscape={() => actions.hide()}
        >
          {content}
        </SidePanel>
      )}
    />
  )
}
