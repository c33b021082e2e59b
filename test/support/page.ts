// The host's page, driven as a user would drive it.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core'
import { newProfile } from './chromium.ts'
import { hasFocus } from './focus.ts'
import { signIn } from './newer-wire.ts'
import { until } from './until.ts'

interface Point {
  x: number
  y: number
}

export interface SelectOptions {
  /** Which of several equal texts, from 0. */
  occurrence?: number
  /** Extends the selection to the end of the next place that has this text. */
  through?: string
  /** How far from the top of the window the text is scrolled to. */
  top?: number
}

export interface PageOptions extends BrowserContextOptions {
  /** What the host printed, to sign in with. Needed only where the page is opened by another URL. */
  launchUrl?: string
}

export class HostPage {
  readonly page: Page
  /** Uncaught errors, which a test should not leave any of. */
  readonly errors: Error[] = []

  /** Opens the host in a fresh browser profile, on one conversation if given. */
  static async open(...setup: Parameters<typeof HostPage.create>): Promise<HostPage> {
    const opened = await HostPage.create(...setup)
    await opened.page.goto(setup[1])
    return opened
  }

  /** The same, with the page still blank. */
  static async create(
    browser: Browser,
    url: string,
    conversationId?: string,
    { launchUrl, ...options }: PageOptions = {},
  ): Promise<HostPage> {
    const { origin, host } = new URL(url)
    const current = { name: 'dsh.sessions.current', value: JSON.stringify({ sessionId: conversationId }) }
    const context = await newProfile(browser, {
      viewport: { width: 1360, height: 860 },
      storageState: { cookies: [], origins: [{ origin, localStorage: conversationId ? [current] : [] }] },
      ...options,
    })
    const [name, value] = (launchUrl && (await signIn(launchUrl, host)))?.split('=') ?? []
    if (name && value) await context.addCookies([{ name, value, url: origin, httpOnly: true, sameSite: 'Strict' }])
    return new HostPage(await context.newPage())
  }

  private constructor(page: Page) {
    this.page = page
    page.on('pageerror', (error) => this.errors.push(error))
  }

  get conversation(): Locator {
    return this.page.locator('[data-chat-flow]')
  }

  /** On newer hosts a rich-text editor (apps/web/tests/support.ts @032cd273). */
  get mainComposer(): Locator {
    return this.page.locator('[data-composer-seat] :is(textarea, [data-composer-input])')
  }

  /** The text in the main message box. */
  draft(): Promise<string> {
    return this.mainComposer.evaluate((box: HTMLElement) =>
      box instanceof HTMLTextAreaElement ? box.value : box.innerText,
    )
  }

  /** The host takes the focus once, when its blank conversation is ready. What is typed before may land there. */
  async composerFocused(): Promise<void> {
    await until(() => hasFocus(this.mainComposer))
  }

  get pane(): Locator {
    return this.page.getByRole('complementary', { name: /^(Side chat|侧聊)$/ })
  }

  get paneButton(): Locator {
    return this.page.getByRole('button', { name: /^(Side chat|侧聊)$/ })
  }

  get question(): Locator {
    return this.pane.getByRole('textbox')
  }

  button(name: string): Locator {
    return this.pane.getByRole('button', { name, exact: true })
  }

  /** Selects text in the conversation, and returns a point on the selection. */
  async select(text: string, options: SelectOptions = {}): Promise<Point> {
    let previous: Point | undefined
    // The host goes on scrolling for a few frames after it has loaded a conversation.
    return until(async () => {
      const found = await this.page.waitForFunction(selectInConversation, { text, ...options })
      const point = (await found.jsonValue()) as Point
      await this.page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)))
      const isSteady = point.x === previous?.x && point.y === previous.y
      previous = point
      return isSteady && point
    })
  }

  async rightClick(text: string, options?: SelectOptions): Promise<void> {
    await this.paneButton.waitFor()
    const { x, y } = await this.select(text, options)
    await this.page.mouse.click(x, y, { button: 'right' })
  }

  /** Selects text, right-clicks it and picks from the menu. */
  async pick(item: string, text: string, options?: SelectOptions): Promise<void> {
    await this.rightClick(text, options)
    await this.page.getByRole('menuitem', { name: item, exact: true }).click()
  }

  async ask(question: string): Promise<void> {
    await this.question.fill(question)
    await this.question.press('Enter')
  }

  /** Waits until the side chat has this many turns and none is running. */
  async answered(turns = 1): Promise<void> {
    await this.pane.locator(`[role=log][aria-busy=false] > article:nth-child(${turns})`).waitFor()
  }

  async openSettings(): Promise<void> {
    await this.page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
    await this.page.getByRole('button', { name: 'Sidekick', exact: true }).click()
  }

  /** The capability panel, on one of its tabs. */
  async openPanel(tab: string): Promise<Locator> {
    await this.page
      .locator('[data-composer-seat]')
      .getByRole('button', { name: /^(Context|上下文)(:.*|：.*)?$/ })
      .click()
    const panel = this.page.getByRole('dialog')
    await panel.getByRole('tab', { name: tab }).click()
    return panel
  }

  get approval(): Locator {
    return this.page.locator('[data-approval-key]')
  }

  /** Waits for the approval that has this text. */
  async answerApproval(text: string | RegExp, button: string): Promise<void> {
    await this.approval.filter({ hasText: text }).getByRole('button', { name: button }).click()
  }

  close(): Promise<void> {
    return this.page.context().close()
  }
}

/** Runs in the page. False until the text is there. */
function selectInConversation({
  text,
  occurrence = 0,
  through,
  top = 300,
}: SelectOptions & { text: string }): Point | false {
  const flow = document.querySelector('[data-chat-flow]')
  if (!flow) return false
  const all = flow.textContent
  let start = -1
  for (let count = 0; count <= occurrence; count++) {
    start = all.indexOf(text, start + 1)
    if (start < 0) return false
  }
  const last = through === undefined ? start : all.indexOf(through, start + text.length)
  if (last < 0) return false

  const positionOf = (offset: number, isEnd: boolean): [Node, number] => {
    const texts = document.createTreeWalker(flow, NodeFilter.SHOW_TEXT)
    let remaining = offset
    for (let node = texts.nextNode() as Text; ; node = texts.nextNode() as Text) {
      if (remaining < node.length + Number(isEnd)) return [node, remaining]
      remaining -= node.length
    }
  }
  const [startNode, startOffset] = positionOf(start, false)
  getSelection()?.setBaseAndExtent(startNode, startOffset, ...positionOf(last + (through ?? text).length, true))
  const firstCharacter = new Range()
  firstCharacter.setStart(startNode, startOffset)
  firstCharacter.setEnd(startNode, startOffset + 1)
  flow.closest('[data-conversation-scroll]')?.scrollBy({ top: firstCharacter.getBoundingClientRect().top - top })
  const { x, y, width, height } = firstCharacter.getBoundingClientRect()
  return { x: x + width * 0.75, y: y + height / 2 }
}
