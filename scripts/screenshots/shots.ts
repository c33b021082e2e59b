// Uses each plugin as a user would, and takes its screenshots.
import type { Browser, Locator, Page } from 'playwright-core'
import { AssistantUi } from '../../test/support/assistant.ts'
import { HostPage } from '../../test/support/page.ts'
import { Phone } from '../../test/support/phone.ts'
import type { Rig } from '../../test/support/rig.ts'
import { SAMPLE_FILE } from '../demo/sample-project.ts'
import type { Scene } from './scenes.ts'
import { sideBySide, TILES } from './sheets.ts'

interface Stage {
  browser: Browser
  rig: Rig
  scene: Scene
  /** A conversation with the sample answer. */
  id: string
}

interface Shots {
  /** For the plugin's own page. */
  picture: Buffer
  /** For the overview. */
  tile: Buffer
}

export const READ_SAMPLE = { tool: 'read', input: { file_path: SAMPLE_FILE } }
const STILL = { animations: 'disabled' } as const
/** Round corners would let the page behind show. */
const DIALOG = { ...STILL, style: "dialog, [role='dialog'] { border-radius: 0 !important }" }

export async function shootSideChat({ browser, rig, scene, id }: Stage): Promise<Shots> {
  const viewport = { width: 1360, height: 820 }
  const ui = await HostPage.open(browser, rig.host.launchUrl, id, { ...scene.look, viewport })
  await ui.pick(scene.menuItem, scene.quote)
  rig.model.script([{ thinking: scene.thinking }, READ_SAMPLE], scene.answer)
  await ui.ask(scene.question)
  await ui.answered()
  await ui.pane.locator('math').waitFor()
  await ui.rightClick(scene.nextQuote)
  const picture = await ui.page.screenshot(STILL)

  // Another page shows the same side chat. The tile is its upper part, so the quote is moved up.
  const size = TILES['quote-ask']
  const narrow = await HostPage.open(browser, rig.host.launchUrl, id, {
    ...scene.look,
    viewport: { ...viewport, width: size.width },
  })
  await narrow.pane.locator('math').waitFor()
  await narrow.rightClick(scene.nextQuote, { top: 205 })
  return { picture, tile: await narrow.page.screenshot({ ...STILL, clip: { x: 0, y: 0, ...size } }) }
}

export async function shootAssistant({ browser, rig, scene }: Stage): Promise<Shots> {
  const ui = await HostPage.open(browser, rig.host.launchUrl, undefined, {
    ...scene.look,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  const openWith = async (text: string): Promise<AssistantUi> => {
    await ui.page.evaluate((clip) => navigator.clipboard.writeText(clip), text)
    const opened = await AssistantUi.open(ui)
    await opened.dialog.getByRole('group').waitFor()
    return opened
  }
  const assistant = await openWith(scene.copied[0])
  rig.model.script(scene.explanation)
  await ui.page.keyboard.press('Alt+1')
  await assistant.answered('undefined')
  const tile = await shootAtSize(assistant.dialog, TILES['floating-assistant'])
  await ui.page.keyboard.press('Escape')
  await openWith(scene.copied[1])
  return { picture: await assistant.dialog.screenshot(STILL), tile }
}

export async function shootContext({ browser, rig, scene, id }: Stage): Promise<Shots> {
  const ui = await HostPage.open(browser, rig.host.launchUrl, id, scene.look)
  const panel = await ui.openPanel(scene.contextTab)
  await panel.getByRole('figure').waitFor()
  // The paths are those of a temporary folder.
  await panel.locator('bdi').evaluateAll((sources, home) => {
    for (const source of sources) source.textContent = source.textContent.replace(home, '~/.dsh')
  }, rig.host.home)
  return { picture: await panel.screenshot(DIALOG), tile: await shootAtSize(panel, TILES['context-layer']) }
}

/** A conversation, an approval, and the list of conversations. It leaves the approval open. */
export async function shootPhone({ browser, rig, scene, id }: Stage): Promise<Shots> {
  const phone = await Phone.create(browser, rig, scene.look)
  const { page } = phone
  await phone.pair(rig, id)
  await page.locator('math').waitFor()
  await page.evaluate(() => document.fonts.ready.then(() => true))
  const screens = [await page.screenshot(STILL)]

  for (const title of scene.others) await rig.turn(await rig.newConversation(), title)
  const { prompt, description } = scene.cleaning
  await rig.startTurn(id, prompt, { tool: 'bash', input: { command: 'rm -rf dist', description } })
  await phone.button(scene.approval).tap({ trial: true })
  screens.push(await page.screenshot(STILL))
  const tile = await shootInViewport(page, TILES['openai-bridge'])
  await page.getByRole('button').first().tap()
  await page.getByRole('link', { name: scene.others[0] }).waitFor()
  screens.push(await page.screenshot(STILL))
  return { picture: await sideBySide(browser, screens), tile }
}

type Size = (typeof TILES)[keyof typeof TILES]

function shootAtSize(dialog: Locator, { width, height }: Size): Promise<Buffer> {
  const size = `box-sizing: border-box; width: ${width}px !important; height: ${height}px !important; overflow: hidden`
  return dialog.screenshot({ ...DIALOG, style: `${DIALOG.style} dialog, [role='dialog'] { ${size} }` })
}

async function shootInViewport(page: Page, size: Size): Promise<Buffer> {
  const before = page.viewportSize() ?? size
  await page.setViewportSize(size)
  const png = await page.screenshot(STILL)
  await page.setViewportSize(before)
  return png
}
