// The always-on-top window as the browser sees it: Document Picture-in-Picture.
export type Frame = Window & typeof globalThis

const SIZE = { width: 420, height: 540 }
const MARGIN = 12
const DARK = '(prefers-color-scheme: dark)'

const page = globalThis.document

/** Needs a user's gesture, which the hotkey and a click on a notification both are. */
export async function openFrame(): Promise<Frame> {
  const frame = await documentPictureInPicture.requestWindow({ ...SIZE, disallowReturnToOpener: true })
  frame.document.documentElement.lang = page.documentElement.lang
  frame.document.title = page.title
  // The browser tells such a window that the theme is dark, whatever it is. The page that opens it knows.
  const isDark = matchMedia(DARK).matches
  frame.document.documentElement.style.colorScheme = isDark ? 'dark' : 'light'
  // A sheet belongs to one document, and a link would paint once without it. Maths brings its sheet later.
  const copySheets = (): void => {
    const sheets = [...page.styleSheets, ...page.adoptedStyleSheets]
    for (const sheet of sheets.slice(frame.document.adoptedStyleSheets.length)) {
      const copy = new frame.CSSStyleSheet()
      copy.replaceSync(textOf(sheet).replaceAll(DARK, isDark ? 'all' : 'not all'))
      frame.document.adoptedStyleSheets.push(copy)
    }
  }
  copySheets()
  new frame.MutationObserver(copySheets).observe(frame.document.body, { childList: true, subtree: true })
  return frame
}

const texts = new WeakMap<CSSStyleSheet, string>()

function textOf(sheet: CSSStyleSheet): string {
  const text = texts.get(sheet) ?? [...sheet.cssRules].map(({ cssText }) => cssText).join('\n')
  texts.set(sheet, text)
  return text
}

/** The browser opens each later one where the last one was, so a window that the user has moved stays there. */
export function moveToCorner({ screen, outerWidth }: Frame): Promise<void> {
  const { availLeft, availTop, availWidth } = screen as Screen & Record<'availLeft' | 'availTop', number>
  return updateFrame({ left: availLeft + availWidth - outerWidth - MARGIN, top: availTop + MARGIN })
}

export async function updateFrame(change: Parameters<typeof chrome.windows.update>[1]): Promise<void> {
  const found = (await chrome.windows.getAll()).find(({ alwaysOnTop }) => alwaysOnTop)
  if (found) await chrome.windows.update(found.id, change)
}

/** Resolves once the window has the focus and has been drawn, or has been closed. */
export function paintedAndFocused(frame: Frame): Promise<void> {
  return new Promise((resolve) => {
    frame.addEventListener('pagehide', () => resolve())
    const focused = new Promise((done) =>
      frame.document.hasFocus() ? done(true) : frame.addEventListener('focus', done),
    )
    // An animation frame runs before the painting, and a task from it after.
    frame.requestAnimationFrame(() => setTimeout(() => void focused.then(() => resolve())))
  })
}
