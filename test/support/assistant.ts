// The assistant's view, driven as a user would drive it.
import type { FrameLocator, Locator, Page } from 'playwright-core'
import type { HostPage } from './page.ts'

export class AssistantUi {
  readonly dialog: Locator

  /** Opens it inside the host's page. */
  static async open({ page }: HostPage): Promise<AssistantUi> {
    await page.getByRole('button', { name: /^(Assistant|助理)$/ }).click()
    const assistant = new AssistantUi(page)
    await assistant.dialog.waitFor()
    return assistant
  }

  constructor(page: Page | FrameLocator) {
    this.dialog = page.getByRole('dialog', { name: /^(Assistant|助理)$/ })
  }

  get message(): Locator {
    return this.dialog.getByRole('textbox', { name: /^(Message|消息)$/ })
  }

  get clip(): Locator {
    return this.dialog.getByRole('group', { name: 'Clipboard' })
  }

  button(name: string | RegExp): Locator {
    return this.dialog.getByRole('button', { name, exact: true })
  }

  async ask(text: string): Promise<void> {
    await this.message.fill(text)
    await this.message.press('Enter')
  }

  /** Waits until the transcript has the text and no turn is running. */
  async answered(text: string): Promise<void> {
    await this.dialog.locator('[role=log][aria-busy=false]').getByText(text).first().waitFor()
  }
}
