import type { ComponentType, ReactElement } from 'react'
import type { Observable } from '../base/observable.ts'
import type { Link } from '../chat/link/web/link.ts'
import type { Context } from '../dsh/context.ts'
import type { Messages } from '../ui/locale.ts'

export interface SettingsCardProps<Settings> {
  link: Link
  settings: Settings
  /** The page shows the failure if the value cannot be saved. */
  save: <Field extends keyof Settings & string>(field: Field, value: Settings[Field]) => void
}

export interface WebPluginScope<Settings> {
  link: Link
  settings: Observable<Settings>
  /** The plugin's card as the settings page shows it, switch and all. */
  renderCard: () => ReactElement
}

/** The half of a plugin that runs in the host's page. */
export interface WebPlugin<Settings> {
  name: string
  /** Services of the page that it cannot run without. */
  needs: readonly string[]
  messages: Messages<{ pluginTitle: string; pluginSummary: string }>
  SettingsCard: ComponentType<SettingsCardProps<Settings>>
  /** Runs each time the plugin's Node half starts. May throw. */
  start: (ctx: Context, scope: WebPluginScope<Settings>) => void
}
