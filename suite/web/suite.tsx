import type { ReactElement } from 'react'
import type { JsonObject } from '../../kit/base/json.ts'
import { Cell, type Observable } from '../../kit/base/observable.ts'
import { Link } from '../../kit/chat/link/web/link.ts'
import type { ChildPlugin, Context } from '../../kit/dsh/context.ts'
import { adoptHostAppearance } from '../../kit/dsh/web/appearance.ts'
import { pageSeams } from '../../kit/dsh/web/seams.ts'
import { addSettingsPage } from '../../kit/dsh/web/slots.tsx'
import { setAssetsUrl } from '../../kit/ui/on-demand/load.ts'
import { BASE_PATH, suiteTopic, type PluginEntry, type SuiteState } from '../status.ts'
import { Switchboard } from '../switchboard.ts'
import { SettingsPage } from './SettingsPage.tsx'
import { webPlugins } from './web-plugins.ts'

/** Every imported style sheet, joined by scripts/build. */
declare const BUNDLED_STYLES: string

const NO_SETTINGS: JsonObject = {}

/** Adds the settings page, and runs the web half of each plugin whose Node half is running. */
export function startWebSuite(ctx: Context): void {
  adoptHostAppearance(ctx, BUNDLED_STYLES)
  setAssetsUrl(`${BASE_PATH}/assets`)
  const link = new Link(BASE_PATH)
  ctx.effect(() => () => link.close())

  const suite = new Cell<SuiteState | undefined>(undefined)
  const switchboard = new Switchboard(ctx)
  const page = (only?: string): ReactElement => (
    <SettingsPage {...{ suite, switchboard, link, only }} pageSeams={() => pageSeams(ctx)} />
  )
  const entryOf = (name: string): PluginEntry | undefined => suite.get()?.plugins.find((entry) => entry.name === name)
  const halves = webPlugins.map(({ name, needs, start }): ChildPlugin => {
    const settings: Observable<JsonObject> = {
      get: () => entryOf(name)?.settings ?? NO_SETTINGS,
      subscribe: suite.subscribe,
    }
    return { name, needs, start: (pluginCtx) => start(pluginCtx, { link, settings, renderCard: () => page(name) }) }
  })

  ctx.effect(() =>
    link.follow(suiteTopic, (state) => {
      suite.set(state)
      switchboard.runOnly(halves.filter(({ name }) => entryOf(name)?.status.state === 'running'))
    }),
  )
  addSettingsPage(ctx, 'sidekick', 'Sidekick', () => page())
}
