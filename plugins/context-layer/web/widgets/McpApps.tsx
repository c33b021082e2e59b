import { AppWindow } from 'lucide-react'
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { TitledDialog } from '../../../../kit/ui/TitledDialog.tsx'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import type { AppPage } from '../../state.ts'
import type { Client } from '../client.ts'
import { Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { speakToApp } from './app-protocol.ts'
import { confined } from './frame-document.ts'

const FIRST_HEIGHT = 320

/** A button for each tool result that has a page of its own. */
export function McpApps(props: ViewProps): ReactElement | null {
  const apps = useView(props, 'glance').value?.apps ?? []
  const [shown, setShown] = useState<{ id: string; title: string }>()
  if (apps.length === 0) return null
  return (
    <div className="sk-above-composer sk-apps">
      {apps.map((app) => (
        <Button key={app.id} icon={AppWindow} onClick={() => setShown(app)}>
          {app.title}
        </Button>
      ))}
      {shown && (
        <TitledDialog title={shown.title} className="sk-app" onClose={() => setShown(undefined)}>
          <App client={props.client} {...shown} />
        </TitledDialog>
      )}
    </div>
  )
}

function App({ client, id, title }: { client: Client; id: string; title: string }): ReactElement {
  const { value: page, failure } = useLoaded(useCallback(() => client.call('appPage', { id }), [client, id]))
  return page ? <AppFrame {...{ client, id, title, page }} /> : <Problem failure={failure} />
}

function AppFrame({
  client,
  id,
  title,
  page,
}: {
  client: Client
  id: string
  title: string
  page: AppPage
}): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null)
  const [height, setHeight] = useState(FIRST_HEIGHT)
  useEffect(() => {
    const callTool = (name: string, input: unknown): Promise<object> => client.call('appCall', { id, name, input })
    return speakToApp(() => frame.current?.contentWindow, { page, callTool, resize: setHeight })
  }, [client, id, page])
  return <iframe ref={frame} title={title} sandbox="allow-scripts" srcDoc={confined(page.html)} style={{ height }} />
}
