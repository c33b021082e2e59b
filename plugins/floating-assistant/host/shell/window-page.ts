import type { CDPSession } from 'puppeteer-core/internal/api/CDPSession.js'
import type { Connection } from 'puppeteer-core/internal/cdp/Connection.js'
import { messageOf } from '../../../../kit/base/errors.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import type { TrayLabels, WindowControl } from '../../shell-protocol.ts'
import { HOTKEY_BINDING, HOTKEY_COMMAND } from '../../shell-state.ts'
import { report } from '../log.ts'
import { acceleratorOf } from './accelerator.ts'
import type { Browser } from './browser.ts'
import { WINDOW_FOLDER } from './folders.ts'

/** The host's hold on the page that opens the window. It is an extension's, as only those can have a global hotkey. */
export class WindowPage {
  /** Resolves to the cause if the page goes while the browser stays. */
  readonly lost: Promise<string>
  readonly #devTools: Connection
  readonly #session: CDPSession
  readonly #extensionId: string
  readonly #bindings = new Serial()

  static async open({ devTools }: Browser): Promise<WindowPage> {
    const { id } = await devTools.send('Extensions.loadUnpacked', { path: WINDOW_FOLDER }).catch((cause: unknown) => {
      throw new Error(`This browser did not load the window's extension: ${messageOf(cause)}`, { cause })
    })
    // Nothing but our own page is ever loaded in this profile.
    await devTools.send('Browser.grantPermissions', {
      permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite', 'audioCapture', 'notifications'],
    })
    const { targetInfos } = await devTools.send('Target.getTargets')
    const target = targetInfos.find(({ type }) => type === 'page')
    if (!target) throw new Error('The browser opened no window.')
    const { windowId } = await devTools.send('Browser.getWindowForTarget', { targetId: target.targetId })
    await devTools.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'minimized' } })
    const session = await devTools.createSession(target)
    const page = new WindowPage(devTools, session, id)
    await load(session, `chrome-extension://${id}/index.html`)
    await session.send('Runtime.enable')
    await session.send('Runtime.addBinding', { name: HOTKEY_BINDING })
    return page
  }

  private constructor(devTools: Connection, session: CDPSession, extensionId: string) {
    this.#devTools = devTools
    this.#session = session
    this.#extensionId = extensionId
    session.on('Runtime.bindingCalled', () => void this.toggle(true).catch(report))
    this.lost = new Promise((resolve) => {
      session.on('Inspector.targetCrashed', () => resolve("The window's page crashed."))
      session.on('Inspector.detached', () => resolve("The window's page was closed."))
    })
  }

  async start(linkUrl: string): Promise<TrayLabels> {
    return (await this.#call('start', linkUrl)) as TrayLabels
  }

  async show(): Promise<void> {
    await this.#call('show')
  }

  async toggle(isByHotkey = false): Promise<void> {
    await this.#call('toggle', isByHotkey)
  }

  /** A manifest can only ask for Ctrl+Shift and a digit, so this does what the browser's shortcuts page does. */
  bindHotkey(shortcut: string): Promise<void> {
    return this.#bindings.run(async () => {
      const { targetId } = await this.#devTools.send('Target.createTarget', {
        url: 'about:blank',
        hidden: true,
        background: true,
      })
      try {
        const { targetInfo } = await this.#devTools.send('Target.getTargetInfo', { targetId })
        const session = await this.#devTools.createSession(targetInfo)
        await load(session, 'chrome://extensions/shortcuts')
        const update = (change: object): Promise<unknown> => {
          const command = { extensionId: this.#extensionId, commandName: HOTKEY_COMMAND, ...change }
          return evaluate(session, `chrome.developerPrivate.updateExtensionCommand(${JSON.stringify(command)})`)
        }
        // The former key is given back also where the new one is refused.
        await update({ keybinding: '' })
        const keybinding = acceleratorOf(shortcut, process.platform === 'darwin')
        if (keybinding === '') return
        await update({ keybinding })
        await update({ scope: 'GLOBAL' })
      } finally {
        await this.#devTools.send('Target.closeTarget', { targetId })
      }
    })
  }

  #call<Name extends keyof WindowControl>(name: Name, ...args: Parameters<WindowControl[Name]>): Promise<unknown> {
    return evaluate(this.#session, `sidekick.${name}(...${JSON.stringify(args)})`)
  }
}

async function load(session: CDPSession, url: string): Promise<void> {
  await session.send('Page.enable')
  const { errorText } = await session.send('Page.navigate', { url })
  if (errorText) throw new Error(`${url} did not load: ${errorText}`)
  await evaluate(
    session,
    `document.readyState === 'complete' || new Promise((done) => addEventListener('load', () => done()))`,
  )
}

/** As if the user had clicked, without which a page may not open a window. */
async function evaluate(session: CDPSession, expression: string): Promise<unknown> {
  const options = { expression, userGesture: true, awaitPromise: true, returnByValue: true }
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', options)
  if (exceptionDetails)
    throw new Error(exceptionDetails.exception?.description?.split('\n')[0] ?? exceptionDetails.text)
  return result.value
}
