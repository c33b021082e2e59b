import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CodedError, messageOf, toFailure } from '../../../../kit/base/errors.ts'
import { hostHome } from '../../../../kit/dsh/node/process.ts'
import { pageUrl } from '../../../../kit/dsh/node/routes.ts'
import { stateFolder } from '../../../../kit/store/state-folder.ts'
import { report } from '../log.ts'
import { Browser } from './browser.ts'
import { openInDefaultBrowser } from './default-browser.ts'
import { findBrowser } from './find-browser.ts'
import { release, tryToOwn } from './owner.ts'
import type { Shell } from './shell.ts'
import { showTray } from './tray.ts'
import { serveWindow } from './window-server.ts'
import { WindowPage } from './window-page.ts'

const RESTART_DELAYS_MS = [250, 500, 1000, 2000]
/** A browser that ran this long was not in a crash loop. */
const STEADY_MS = 60_000
const TAKE_OVER_MS = 2000

/** Keeps the browser and the tray icon running, until it is stopped or gives up. */
export class Supervisor {
  readonly #shell: Shell
  readonly #folder: string
  readonly #lifetime = new AbortController()
  readonly #ended: Promise<void>
  #page: WindowPage | undefined

  constructor(shell: Shell) {
    this.#shell = shell
    this.#folder = join(stateFolder(hostHome(shell.host.ctx)), 'shell')
    this.#ended = this.#supervise().catch((error: unknown) => {
      if (!this.#lifetime.signal.aborted) shell.state.set({ phase: 'failed', failure: toFailure(error) })
    })
  }

  async toggle(): Promise<void> {
    if (this.#page) return this.#page.toggle()
    const { phase, failure } = this.#shell.state.get()
    const reason = phase === 'elsewhere' ? 'Another DSH on this home has the window.' : 'The window is still starting.'
    throw new CodedError('not-running', failure?.message ?? reason)
  }

  /** Resolves once its processes have ended. */
  stop(): Promise<void> {
    this.#lifetime.abort()
    return this.#ended
  }

  async #supervise(): Promise<void> {
    const { host, state } = this.#shell
    const program = await findBrowser(host.settings.get().browser)
    while (!(await tryToOwn(this.#folder))) {
      if (state.get().phase !== 'elsewhere') state.set({ phase: 'elsewhere' })
      await sleep(TAKE_OVER_MS, undefined, { signal: this.#lifetime.signal })
    }
    try {
      await this.#keepRunning(program)
    } finally {
      await release(this.#folder)
    }
  }

  async #keepRunning(program: string): Promise<never> {
    const { signal } = this.#lifetime
    for (let crashes = 0; ; crashes++) {
      signal.throwIfAborted()
      this.#shell.state.set({ phase: 'starting' })
      const startedAt = performance.now()
      const cause = await this.#runOnce(program).catch(messageOf)
      if (performance.now() - startedAt > STEADY_MS) crashes = 0
      const delay = RESTART_DELAYS_MS[crashes]
      if (delay === undefined) throw new CodedError('crash-loop', cause)
      await sleep(delay, undefined, { signal })
    }
  }

  /** Resolves to why the browser ended. */
  async #runOnce(program: string): Promise<string> {
    const { host, state } = this.#shell
    const server = await serveWindow(this.#shell)
    const cleanups: (() => unknown)[] = [server.close]
    try {
      const browser = new Browser(program, join(this.#folder, 'profile'), this.#lifetime.signal)
      cleanups.push(() => browser.close())
      const page = await WindowPage.open(browser).catch(browser.explain)
      const labels = await page.start(server.url).catch(browser.explain)
      cleanups.push(await this.#followHotkey(page))
      cleanups.push(
        await showTray(this.#folder, labels, (error) => state.patch({ trayFailure: toFailure(error) }), {
          show: () => page.show(),
          openHost: () => openInDefaultBrowser(pageUrl(host.ctx)),
          quit: () => host.saveSetting('resident', false),
        }),
      )
      this.#page = page
      state.patch({ phase: 'running' })
      return await Promise.race([browser.ended, page.lost])
    } finally {
      this.#page = undefined
      state.set({ phase: 'starting' })
      for (const cleanup of cleanups.reverse()) await Promise.resolve().then(cleanup).catch(report)
    }
  }

  async #followHotkey(page: WindowPage): Promise<() => void> {
    const { host, state } = this.#shell
    let bound: string | undefined
    const bind = async (): Promise<void> => {
      const { hotkey } = host.settings.get()
      if (hotkey === bound) return
      bound = hotkey
      const hotkeyFailure = await page.bindHotkey(hotkey).then(() => undefined, toFailure)
      if (bound === hotkey) state.patch({ hotkey, hotkeyFailure })
    }
    const unsubscribe = host.settings.subscribe(() => void bind())
    await bind()
    return () => {
      unsubscribe()
      bound = undefined
    }
  }
}
