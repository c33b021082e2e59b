import type { ReactElement } from 'react'
import type { Failure } from '../../../kit/base/errors.ts'
import { Boundary } from '../../../kit/ui/Boundary.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { FileOpenerContext } from '../../../kit/ui/paths/PathChip.tsx'
import { Toast } from '../../../kit/ui/Toast.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { Dock } from './composer/Dock.tsx'
import { ConnectionBanner } from './ConnectionBanner.tsx'
import { ConversationView } from './conversation/ConversationView.tsx'
import type { Extras } from './extras.ts'
import { useFileOpener } from './files/use-file-opener.ts'
import { Header } from './Header.tsx'
import { panelMessages } from './messages.ts'
import { OpenSheet } from './OpenSheet.tsx'
import { PairingScreen } from './pairing/PairingScreen.tsx'
import type { Panel } from './panel.ts'
import { SideChats } from './SideChats.tsx'

interface AppProps {
  panel: Panel
  extras: Extras
  /** Why the pairing link that opened the page did not work. */
  linkFailure?: Failure
}

export function App({ panel, extras, linkFailure }: AppProps): ReactElement {
  const t = useTexts(panelMessages)
  const screen = useObservable(panel.screen)
  const overview = useObservable(panel.overview)
  const outage = useObservable(panel.link.outage)
  const opener = useFileOpener(panel)
  if (outage?.code === 'unpaired')
    return <PairingScreen linkFailure={linkFailure} wasRevoked={overview !== undefined} />
  return (
    <FileOpenerContext.Provider value={opener}>
      <main className="sk-panel">
        <Header panel={panel} screen={screen} />
        <ConnectionBanner panel={panel} />
        {screen ? (
          <Boundary key={screen.conversation.id}>
            <ConversationView panel={panel} screen={screen} />
          </Boundary>
        ) : (
          <p className="sk-blank">{overview ? t.noWorkspace : ''}</p>
        )}
        {overview?.hasSideChats && <SideChats panel={panel} extras={extras} />}
        {screen && <Dock key={`dock ${screen.conversation.id}`} panel={panel} screen={screen} />}
        <Toast message={panel.toast} />
      </main>
      <OpenSheet panel={panel} extras={extras} />
    </FileOpenerContext.Provider>
  )
}
