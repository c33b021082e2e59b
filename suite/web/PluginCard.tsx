import { useState, type ReactElement } from 'react'
import { toFailure, type Failure } from '../../kit/base/errors.ts'
import type { JsonObject } from '../../kit/base/json.ts'
import type { Link } from '../../kit/chat/link/web/link.ts'
import { explainFailure } from '../../kit/chat/web/messages.ts'
import type { WebPlugin } from '../../kit/contracts/web-plugin.ts'
import { Boundary } from '../../kit/ui/Boundary.tsx'
import { useTexts } from '../../kit/ui/locale.ts'
import { Notice } from '../../kit/ui/Notice.tsx'
import { Switch } from '../../kit/ui/Switch.tsx'
import { TextButton } from '../../kit/ui/TextButton.tsx'
import type { SuiteApi } from '../protocol.ts'
import type { PluginStatus } from '../status.ts'
import { suiteMessages } from './messages.ts'

interface PluginCardProps {
  plugin: WebPlugin<JsonObject>
  settings: JsonObject
  status: PluginStatus
  link: Link
}

const cardId = ({ name }: WebPlugin<JsonObject>): string => `sk-card-${name}`

/** The page is several screens long. */
export function CardLink({ plugin }: Pick<PluginCardProps, 'plugin'>): ReactElement {
  const { pluginTitle } = useTexts(plugin.messages)
  const show = (): void => {
    const card = document.getElementById(cardId(plugin))
    card?.scrollIntoView()
    card?.querySelector('button')?.focus()
  }
  return <TextButton onClick={show}>{pluginTitle}</TextButton>
}

export function PluginCard({ plugin, settings, status, link }: PluginCardProps): ReactElement {
  const t = useTexts(suiteMessages)
  const { pluginTitle, pluginSummary } = useTexts(plugin.messages)
  const [failure, setFailure] = useState<Failure>()
  const save = (field: string, value: unknown): void => {
    setFailure(undefined)
    const call = link.caller<SuiteApi>('suite')
    call('setSetting', { plugin: plugin.name, field, value }).catch((error: unknown) => setFailure(toFailure(error)))
  }
  const enabled = settings.enabled === true
  const name = `${pluginTitle} (${plugin.name})`

  return (
    <section id={cardId(plugin)} className="sk-plugin" aria-label={name}>
      <header>
        <div className="sk-plugin-name">
          <h3>{pluginTitle}</h3>
          <code>{plugin.name}</code>
        </div>
        <span className="sk-plugin-state" data-state={status.state} role="status">
          {t.states[status.state]}
        </span>
        <Switch label={name} on={enabled} onChange={(on) => save('enabled', on)} />
      </header>
      <p>{pluginSummary}</p>
      {status.state === 'unavailable' && <Notice tone="warning">{t.missingServices(status.missing)}</Notice>}
      {status.state === 'failed' && <Notice tone="error">{t.failedToStart(status.reason)}</Notice>}
      {failure && <Notice tone="error">{t.notSaved(explainFailure(failure))}</Notice>}
      {enabled && (
        <div className="sk-plugin-settings">
          <Boundary>
            <plugin.SettingsCard link={link} settings={settings} save={save} />
          </Boundary>
        </div>
      )}
    </section>
  )
}
