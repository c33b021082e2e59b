import assert from 'node:assert/strict'
import { after, afterEach, before } from 'node:test'
import type { Browser, BrowserContextOptions } from 'playwright-core'
import type { Level } from '../../plugins/openai-bridge/setup-protocol.ts'
import { ChatApp } from './chat-app.ts'
import { launchChromium } from './chromium.ts'
import { HostPage } from './page.ts'
import { Phone, type PhoneOptions } from './phone.ts'
import { Rig, type RigOptions } from './rig.ts'
import { textOf, type RecordedRequest, type Reply } from './scripted-model.ts'

/** One host and one browser for a test file. After each test, neither may have crashed. */
export class Fixture {
  rig!: Rig
  browser!: Browser
  readonly #pages: (HostPage | Phone)[] = []

  constructor({
    prepare,
    browserArgs,
    ...options
  }: RigOptions & { prepare?: () => Promise<void>; browserArgs?: string[] } = {}) {
    before(async () => {
      this.browser = await launchChromium(browserArgs)
      this.rig = await Rig.start(options)
      await prepare?.()
    })
    afterEach(async () => {
      const pages = this.#pages.splice(0)
      await Promise.all(pages.map((page) => page.close()))
      this.rig.model.reset()
      assert.deepEqual(
        pages.flatMap((page) => page.errors),
        [],
      )
      assert.ok(this.rig.host.process, `The host has ended:\n${this.rig.host.output}`)
    })
    after(async () => {
      await this.browser.close()
      await this.rig.close()
    })
  }

  async open(conversationId?: string, options?: BrowserContextOptions, url = this.rig.host.url): Promise<HostPage> {
    const page = await HostPage.open(this.browser, url, conversationId, {
      launchUrl: this.rig.host.launchUrl,
      ...options,
    })
    this.#pages.push(page)
    return page
  }

  /** A newly paired phone, on one conversation if given. */
  async phone(conversationId?: string, options?: PhoneOptions): Promise<Phone> {
    const phone = await this.unpairedPhone(options)
    await phone.pair(this.rig, conversationId)
    return phone
  }

  /** A chat app with a new key. */
  app(level: Level = 'trusted'): Promise<ChatApp> {
    return ChatApp.withNewKey(this.rig, level)
  }

  async unpairedPhone(options?: PhoneOptions): Promise<Phone> {
    const phone = await Phone.create(this.browser, this.rig, options)
    this.#pages.push(phone)
    return phone
  }

  /** The id of a new conversation of one turn. Its title is its prompt. */
  async chat(prompt: string, ...replies: Reply[]): Promise<string> {
    const id = await this.rig.newConversation()
    await this.rig.turn(id, prompt, ...replies)
    return id
  }

  /** The same, open in a new page. */
  async conversation(prompt: string, ...replies: Reply[]): Promise<{ id: string; ui: HostPage }> {
    const id = await this.chat(prompt, ...replies)
    const ui = await this.open(id)
    await ui.paneButton.waitFor()
    return { id, ui }
  }

  /** Asks in the open side chat and waits for the answer. Returns the first request that it led to. */
  async ask(ui: HostPage, question: string, ...replies: Reply[]): Promise<RecordedRequest> {
    const turns = await ui.pane.getByRole('article').count()
    this.rig.model.script(...replies)
    const request = await this.rig.model.requestAfter(() => ui.ask(question))
    await ui.answered(turns + 1)
    return request
  }

  get lastRequest(): RecordedRequest {
    const request = this.rig.model.requests.at(-1)
    assert.ok(request)
    return request
  }
}

/** Less the note that follows a message from another surface. */
export function lastText({ body }: RecordedRequest): string {
  return body.messages.map(textOf).findLast((text) => !text.startsWith('<system-reminder>\nThe user now writes')) ?? ''
}

/** Asserts that `later` is `earlier` with messages appended, to the byte. */
export function assertExtends(later: RecordedRequest, earlier: RecordedRequest): void {
  const messages = later.body.messages.slice(0, earlier.body.messages.length)
  assert.equal(JSON.stringify({ ...later.body, messages }), JSON.stringify(earlier.body))
}
