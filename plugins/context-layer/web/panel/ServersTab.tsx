import { Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import type { ServerView } from '../../state.ts'
import { Faults, Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { extensionMessages } from './extension-messages.ts'
import { ServerForm } from './ServerForm.tsx'
import { ServerRow } from './ServerRow.tsx'

const isOwn = ({ origin }: ServerView): boolean => ['sidekick', 'package', 'host'].includes(origin)

export function ServersTab(props: ViewProps): ReactElement {
  const t = useTexts(extensionMessages)
  const { value, failure } = useView(props, 'servers')
  const [isAdding, setAdding] = useState(false)
  if (!value) return <Problem failure={failure} />

  const rows = (servers: ServerView[]): ReactElement[] =>
    servers.map((server) => <ServerRow key={server.id} {...props} server={server} />)
  const found = value.servers.filter((server) => !isOwn(server))
  return (
    <>
      <Problem failure={failure} />
      <Faults faults={value.faults} />
      <section aria-label={t.ownServers}>
        <h3>{t.ownServers}</h3>
        <code>{value.file}</code>
        <ul className="sk-cards">{rows(value.servers.filter(isOwn))}</ul>
        {isAdding ? (
          <ServerForm {...props} onDone={() => setAdding(false)} />
        ) : (
          <div className="sk-actions">
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {t.addServer}
            </Button>
          </div>
        )}
      </section>
      {found.length > 0 && (
        <section aria-label={t.foundServers}>
          <h3>{t.foundServers}</h3>
          <ul className="sk-cards">{rows(found)}</ul>
        </section>
      )}
      <p className="sk-hint">{t.aboutServers}</p>
    </>
  )
}
