// Lays several screenshots out as one picture.
import type { Browser } from 'playwright-core'
import type { Scene } from './scenes.ts'

type Plugin = keyof Scene['captions']

/** Each plugin's place in the overview. Its screenshot is taken at this size, since scaling would blur it. */
export const TILES = {
  'quote-ask': { width: 960, height: 460 },
  'openai-bridge': { width: 360, height: 934 },
  'floating-assistant': { width: 376, height: 414 },
  'context-layer': { width: 560, height: 414 },
}

const COLOURS = {
  light: { paper: '#e9eefb', name: '#2b55d4', text: '#394156', edge: '#c9d3ec' },
  dark: { paper: '#1d2540', name: '#8fb0ff', text: '#d3d9ea', edge: '#414c73' },
}

export function overview(browser: Browser, { look, captions }: Scene, tiles: Record<Plugin, Buffer>): Promise<Buffer> {
  const { paper, name, text, edge } = COLOURS[look.colorScheme]
  const figures = (Object.keys(TILES) as Plugin[]).map(
    (plugin) => `<figure style="grid-area: ${plugin}">
      <figcaption><b>${plugin}</b>${captions[plugin]}</figcaption>${image(tiles[plugin])}
    </figure>`,
  )
  const style = `
    body {
      display: grid; gap: 24px; padding: 20px 28px 28px; background: ${paper};
      grid-template-areas: 'quote-ask quote-ask openai-bridge' 'floating-assistant context-layer openai-bridge';
    }
    figure { margin: 0 }
    figcaption { height: 36px; color: ${text}; font: 18px / 28px Helvetica, Arial, sans-serif; white-space: nowrap }
    b { margin: 0 12px 0 4px; color: ${name}; font-size: 20px }
    img { box-shadow: 0 0 0 1px ${edge} }`
  return render(browser, style, figures, look.locale)
}

export function sideBySide(browser: Browser, screens: Buffer[]): Promise<Buffer> {
  return render(browser, 'body { display: flex; gap: 16px; padding: 16px; background: #8a909c }', screens.map(image))
}

function image(png: Buffer): string {
  return `<img src="data:image/png;base64,${png.toString('base64')}">`
}

async function render(browser: Browser, style: string, parts: string[], locale = 'en'): Promise<Buffer> {
  const page = await browser.newPage()
  const base = 'body { width: max-content; margin: 0 } img { display: block; border-radius: 16px }'
  await page.setContent(`<!doctype html><style>${base} ${style}</style><body lang="${locale}">${parts.join('')}`)
  return page.locator('body').screenshot()
}
