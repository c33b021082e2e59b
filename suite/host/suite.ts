import { Cell, type Observable } from '../../kit/base/observable.ts'
import { Feed } from '../../kit/chat/link/node/feed.ts'
import { Hub } from '../../kit/chat/link/node/hub.ts'
import { SUITE_SERVICE, type HostPlugin, type ReadFaults, type Suite } from '../../kit/contracts/host-plugin.ts'
import { logError, mountChild, type ChildPlugin, type Context } from '../../kit/dsh/context.ts'
import { adaptToHost } from '../../kit/dsh/node/generations/index.ts'
import { hostBooted, hostHome } from '../../kit/dsh/node/process.ts'
import { ROUTE_SERVICES } from '../../kit/dsh/node/routes.ts'
import { SettingsStore } from '../../kit/store/settings-store.ts'
import { stateFolder } from '../../kit/store/state-folder.ts'
import { suiteInputs, type SuiteApi } from '../protocol.ts'
import { suiteTopic, type SuiteState } from '../status.ts'
import { Switchboard } from '../switchboard.ts'
import { serveHub } from './serve-hub.ts'
import { settingsSchemas } from './settings-schemas.ts'

const report = (error: unknown): void => {
  logError('sidekick', error)
}

/** Runs the plugins whose rows have joined and whose switches are on, and tells every page about them. */
export async function startSuite(ctx: Context): Promise<void> {
  adaptToHost(ctx)
  const hub = new Hub({ onBug: report })
  const switchboard = new Switchboard(ctx)
  const joined = new Cell<ChildPlugin[]>([])
  const faultReaders = new Set<ReadFaults>()
  const opening = SettingsStore.open(stateFolder(hostHome(ctx)), settingsSchemas, report)
  ctx.effect(() => async () => (await opening).close())
  const settings = await opening

  const isOn = (plugin: string): boolean => settings.state.get().values[plugin]?.enabled === true
  const applySwitches = (): void => switchboard.runOnly(joined.get().filter(({ name }) => isOn(name)))
  ctx.effect(() => settings.state.subscribe(applySwitches))
  ctx.effect(() => joined.subscribe(applySwitches))
  const started = pluginsStarted(ctx, switchboard).catch(report)
  ctx.provide(SUITE_SERVICE, {
    started,
    isOn,
    addFaults: (read) => {
      faultReaders.add(read)
      return () => void faultReaders.delete(read)
    },
    register: <Settings>({ name, needs, start }: HostPlugin<Settings>) => {
      // The store has checked the values against the schema that the plugin's type comes from.
      const get = (): Settings => settings.state.get().values[name] as Settings
      const own: Observable<Settings> = { get, subscribe: settings.state.subscribe }
      const plugin: ChildPlugin = { name, needs, start: (pluginCtx) => start(pluginCtx, hub, own) }
      joined.set([...joined.get(), plugin])
      return () => {
        joined.set(joined.get().filter((other) => other !== plugin))
      }
    },
  } satisfies Suite)

  hub.serve<SuiteApi>('suite', suiteInputs, {
    setSetting: ({ plugin, field, value }) => settings.set(plugin, field, value),
    diagnose: async () => {
      await started
      const faults = await Promise.all([...faultReaders].map(async (read) => read()))
      return (await import('./diagnose.ts')).diagnose(ctx, describe(), faults)
    },
  })
  const describe = (): SuiteState => {
    const { values, ...file } = settings.state.get()
    return {
      plugins: joined
        .get()
        .map(({ name }) => ({ name, status: switchboard.status(name), settings: values[name] ?? {} })),
      settingsFile: { path: settings.file, ...file },
    }
  }
  // An open page that reconnects during boot would take a plugin that has not started yet for one that is gone.
  started.then(() => publishState(ctx, hub, switchboard, describe)).catch(report)
  mountChild(ctx, {
    name: 'sidekick',
    needs: ROUTE_SERVICES,
    start: (routesCtx) => {
      serveHub(routesCtx, hub, report)
    },
  })
}

async function pluginsStarted(ctx: Context, switchboard: Switchboard): Promise<void> {
  await hostBooted(ctx)
  await new Promise(setImmediate)
  await switchboard.settled()
}

function publishState(ctx: Context, hub: Hub, switchboard: Switchboard, describe: () => SuiteState): void {
  const feed = new Feed(suiteTopic, describe())
  ctx.effect(() => hub.publish(feed))
  ctx.effect(() =>
    switchboard.revision.subscribe(() => {
      const state = describe()
      if (JSON.stringify(state) !== JSON.stringify(feed.state)) feed.push(state)
    }),
  )
}
