import type { ReactElement } from 'react'
import type { Observable } from '../../kit/base/observable.ts'
import type { Link } from '../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../kit/chat/web/FailureNotice.tsx'
import { useTexts } from '../../kit/ui/locale.ts'
import { Notice } from '../../kit/ui/Notice.tsx'
import { useObservable } from '../../kit/ui/use-observable.ts'
import type { Diagnosis } from '../diagnosis.ts'
import type { PluginStatus, SuiteState } from '../status.ts'
import type { Switchboard } from '../switchboard.ts'
import { Diagnostics } from './Diagnostics.tsx'
import { suiteMessages } from './messages.ts'
import { CardLink, PluginCard } from './PluginCard.tsx'
import { webPlugins } from './web-plugins.ts'
import './settings-page.css'

interface SettingsPageProps {
  suite: Observable<SuiteState | undefined>
  /** Knows how the web halves are doing in this tab. */
  switchboard: Switchboard
  link: Link
  pageSeams: () => Record<string, string>
  /** Shows this plugin's card alone. */
  only?: string
}

export function SettingsPage({ suite, switchboard, link, pageSeams, only }: SettingsPageProps): ReactElement {
  const t = useTexts(suiteMessages)
  const state = useObservable(suite)
  const outage = useObservable(link.outage)
  useObservable(switchboard.revision)
  const statusOf = (name: string, inHost: PluginStatus): PluginStatus =>
    inHost.state === 'running' ? switchboard.status(name) : inHost
  const withPage = ({ seams, plugins, ...rest }: Diagnosis): Diagnosis => ({
    ...rest,
    seams: { ...seams, ...pageSeams() },
    plugins: Object.fromEntries(Object.entries(plugins).map(([name, status]) => [name, statusOf(name, status)])),
  })
  const { path, fault, unknownKeys = [] } = state?.settingsFile ?? {}

  return (
    <div className="sk-settings">
      {!only && (
        <header>
          <h2>Sidekick</h2>
          <p>{t.introduction}</p>
          <nav>
            {webPlugins
              .filter((plugin) => state?.plugins.some(({ name }) => name === plugin.name))
              .map((plugin) => (
                <CardLink key={plugin.name} plugin={plugin} />
              ))}
          </nav>
        </header>
      )}
      <FailureNotice failure={outage} />
      {!state && !outage && <p>{t.loading}</p>}
      {fault && <Notice tone="error">{t.fileFault(fault)}</Notice>}
      {unknownKeys.length > 0 && <Notice tone="warning">{t.unknownKeys(unknownKeys)}</Notice>}
      {state?.plugins.length === 0 && <Notice tone="info">{t.noPlugins}</Notice>}
      {webPlugins
        .filter(({ name }) => name === (only ?? name))
        .map((plugin) => {
          const entry = state?.plugins.find(({ name }) => name === plugin.name)
          return (
            entry && (
              <PluginCard
                key={plugin.name}
                plugin={plugin}
                settings={entry.settings}
                status={statusOf(plugin.name, entry.status)}
                link={link}
              />
            )
          )
        })}
      {!only && <Diagnostics link={link} complete={withPage} revision={state} />}
      {path && (
        <p>
          {t.fileLocation} <code>{path}</code>
        </p>
      )}
    </div>
  )
}
