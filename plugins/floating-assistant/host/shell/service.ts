// All of the resident window that is loaded while it is switched off.
import { CodedError, toFailure } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import { Feed } from '../../../../kit/chat/link/node/feed.ts'
import { reportFaults } from '../../../../kit/contracts/host-plugin.ts'
import { PLUGIN } from '../../constants.ts'
import { residentInputs, type ResidentApi } from '../../shell-protocol.ts'
import { shellTopic, type ShellState } from '../../shell-state.ts'
import type { Host, Service } from '../service.ts'
import type { Supervisor } from './supervisor.ts'

/** Keeps the window resident while its switch is on. `services` are all that the window can reach. */
export function residentService(host: Host, services: Service[]): Service {
  const { ctx, settings } = host
  const state = new Cell<ShellState>({ phase: 'off' })
  const feed = new Feed(shellTopic, state.get())
  state.subscribe(() => feed.push(state.get()))
  reportFaults(ctx, () => {
    const { failure, hotkeyFailure, trayFailure } = state.get()
    return { 'resident window': failure?.message, hotkey: hotkeyFailure?.message, 'tray icon': trayFailure?.message }
  })
  const changes = new Serial()
  let supervisor: Supervisor | undefined
  /** The `browser` setting, or undefined for off. */
  let wanted: string | undefined

  const switchTo = async (browser: string | undefined): Promise<void> => {
    await supervisor?.stop()
    supervisor = undefined
    state.set({ phase: browser === undefined ? 'off' : 'starting' })
    if (browser === undefined) return
    const { Supervisor } = await import('./supervisor.ts')
    supervisor = new Supervisor({ host, services, state })
  }
  const want = async (browser: string | undefined): Promise<void> => {
    if (browser === wanted) return
    wanted = browser
    await changes
      .run(() => switchTo(browser))
      .catch((error: unknown) => state.set({ phase: 'failed', failure: toFailure(error) }))
  }
  const follow = (): void => void want(settings.get().resident ? settings.get().browser : undefined)
  ctx.effect(() => {
    const unsubscribe = settings.subscribe(follow)
    follow()
    return () => {
      unsubscribe()
      return want(undefined)
    }
  })

  const toggle = async (): Promise<void> => {
    if (supervisor) return supervisor.toggle()
    throw new CodedError('not-resident', 'The assistant is not resident. Switch that on in Settings, Sidekick.')
  }
  return (hub) => [hub.publish(feed), hub.serve<ResidentApi>(PLUGIN, residentInputs, { toggle })]
}
