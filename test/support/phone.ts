// The phone panel, driven by touch on a phone's screen.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core'
import type { CallReply } from '../../kit/chat/link/protocol.ts'
import { resultOf } from '../../kit/chat/link/web/post.ts'
import type { Level, PairingOffer } from '../../plugins/openai-bridge/setup-protocol.ts'
import { newProfile } from './chromium.ts'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

export const PHONE_SCREEN = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  userAgent:
    'Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36',
}

export interface PhoneOptions extends BrowserContextOptions {
  /** Trusted unless given. */
  level?: Level
  /** Without it, a plain HTTP name that is not localhost, as on a home network. */
  origin?: string
}

export class Phone {
  readonly page: Page
  readonly panelUrl: string
  /** Uncaught errors, which a test should not leave any of. */
  readonly errors: Error[] = []
  readonly #level: Level

  static async create(browser: Browser, rig: Rig, options: PhoneOptions = {}): Promise<Phone> {
    const { level = 'trusted', origin = `http://computer.test:${rig.bridgePort}`, ...profile } = options
    const context = await newProfile(browser, { ...PHONE_SCREEN, ...profile })
    return new Phone(await context.newPage(), `${origin}/bridge/`, level)
  }

  private constructor(page: Page, panelUrl: string, level: Level) {
    this.page = page
    this.panelUrl = panelUrl
    this.#level = level
    page.on('pageerror', (error) => this.errors.push(error))
  }

  /** Opens a new pairing link, and then the conversation, or else the page for a new one. */
  async pair(rig: Rig, conversationId?: string): Promise<void> {
    const { url } = await rig.call<PairingOffer>('openai-bridge.offerPairing', { level: this.#level })
    await this.page.goto(this.panelUrl + new URL(url).hash)
    await this.page.getByRole('main').locator('hgroup').waitFor()
    await this.open(conversationId)
  }

  async open(conversationId?: string): Promise<void> {
    await this.page.goto(`${this.panelUrl}#/${conversationId ? `s/${conversationId}` : ''}`)
    await this.page
      .locator(conversationId ? '.sk-header h1:not(:text-is("DSH"), :text-is("New conversation"))' : '.sk-blank h2')
      .waitFor()
  }

  get conversationId(): string {
    return new URL(this.page.url()).hash.replace('#/s/', '')
  }

  get message(): Locator {
    return this.page.getByRole('textbox', { name: /^(Message|消息)$/ })
  }

  get transcript(): Locator {
    return this.page.locator('main > .sk-transcript').getByRole('log')
  }

  get tray(): Locator {
    return this.page.getByRole('region', { name: 'Messages to send' })
  }

  get sheet(): Locator {
    return this.page.getByRole('dialog')
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  async send(text: string, button: string | RegExp = /^(Send|发送)$/): Promise<void> {
    await this.message.fill(text)
    await this.button(button).tap()
  }

  /** Waits until the text is on screen. */
  async shows(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor()
  }

  /** Waits until nothing covers the text and it needs no scrolling. */
  async isInSight(text: string): Promise<void> {
    const found = this.page.getByRole('main').getByText(text, { exact: true }).filter({ visible: true })
    await until(() =>
      found.evaluateAll((elements) =>
        elements.some((element) => {
          const { x, y, width, height } = element.getBoundingClientRect()
          return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        }),
      ),
    )
  }

  /** Waits until the open sheet has saved a change. */
  async settled(): Promise<void> {
    await this.sheet.locator('[aria-busy=false]').waitFor()
  }

  /** Waits until the transcript has the text and no turn is running. */
  async answered(text: string): Promise<void> {
    await this.transcript.and(this.page.locator('[aria-busy=false]')).getByText(text).first().waitFor()
  }

  /** A request from the page, with the device's cookie. With a body it is a POST. */
  request(path: string, body?: unknown): Promise<{ status: number; text: string }> {
    const init =
      body === undefined
        ? {}
        : { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    return this.page.evaluate(
      async ({ url, ...options }) => {
        const response = await fetch(url, options)
        return { status: response.status, text: await response.text() }
      },
      { url: path, ...init },
    )
  }

  async call(name: string, input: object): Promise<unknown> {
    return resultOf(JSON.parse((await this.request(`api/call/panel.${name}`, input)).text) as CallReply)
  }

  /** A call that the panel's own controls may not offer. Resolves to "ok", or to the status and the failure's code. */
  async outcomeOf(name: string, input: object): Promise<string> {
    const { status, text } = await this.request(`api/call/${name}`, input)
    const reply = JSON.parse(text) as CallReply
    return reply.ok ? 'ok' : `${status} ${reply.failure.code}`
  }

  close(): Promise<void> {
    return this.page.context().close()
  }
}
