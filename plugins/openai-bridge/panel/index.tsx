import { createRoot } from 'react-dom/client'
import { followBrowserLanguage } from '../../../kit/ui/browser-language.ts'
import { showUncaughtErrors } from '../../../kit/ui/error-bar.ts'
import { startNavigation } from '../../../kit/ui/navigation.ts'
import { setAssetsUrl } from '../../../kit/ui/on-demand/load.ts'
import '../../../kit/ui/standalone.css'
import { PANEL_PATH } from '../constants.ts'
import { App } from './App.tsx'
import { Extras, type ExtraViews } from './extras.ts'
import { explain } from './failures.ts'
import { pairByLink } from './pairing/pair.ts'
import { Panel } from './panel.ts'
import { reportPresence } from './push/presence.ts'
import { startServiceWorker } from './push/worker-client.ts'
import { followVisualViewport } from './viewport.ts'
import './panel.css'

export async function startPanel(loadExtras: () => Promise<ExtraViews>): Promise<void> {
  followBrowserLanguage()
  showUncaughtErrors()
  followVisualViewport()
  setAssetsUrl(`${PANEL_PATH}/assets`)
  const linkFailure = await pairByLink()
  startNavigation()

  const panel = new Panel()
  const extras = new Extras(loadExtras, panel.isOnline)
  // A device that was paired already gets no pairing page to say this on.
  if (linkFailure) panel.toast.set({ tone: 'error', text: explain(linkFailure) })
  const root = document.body.appendChild(document.createElement('div'))
  createRoot(root).render(<App panel={panel} extras={extras} linkFailure={linkFailure} />)
  reportPresence(panel)
  startServiceWorker((conversationId) => panel.open(conversationId))
}
