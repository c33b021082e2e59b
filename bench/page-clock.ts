// Times taken inside the page, so that they leave out the test driver's own delays.
import type { Page } from 'playwright-core'

/** When the browser got the first event of this type that `action` caused, in milliseconds since 1970. */
export async function timeOfEvent(page: Page, type: string, action: () => Promise<unknown>): Promise<number> {
  const pending = await page.evaluateHandle((eventType) => {
    const time = new Promise<number>((resolve) => {
      addEventListener(eventType, (event) => resolve(performance.timeOrigin + event.timeStamp), {
        capture: true,
        once: true,
      })
    })
    return { time }
  }, type)
  await action()
  return pending.evaluate(({ time }) => time)
}

/** From the click that `action` makes to the end of the first frame in which `selector` has a new element. */
export async function timeFromClickTo(page: Page, selector: string, action: () => Promise<unknown>): Promise<number> {
  const pending = await page.evaluateHandle((wanted) => {
    const earlier = document.querySelector(wanted)
    const time = new Promise<number>((resolve) => {
      const check = (): void => {
        const now = document.querySelector(wanted)
        if (now && now !== earlier) setTimeout(() => resolve(performance.timeOrigin + performance.now()))
        else requestAnimationFrame(check)
      }
      check()
    })
    return { time }
  }, selector)
  const clickedAt = await timeOfEvent(page, 'click', action)
  return (await pending.evaluate(({ time }) => time)) - clickedAt
}

export function now(): number {
  return performance.timeOrigin + performance.now()
}

/** The end of the first frame that has the text and a box to write in. */
export function timeOfText(page: Page, text: string): Promise<number> {
  return page.evaluate(
    (wanted) =>
      new Promise<number>((resolve) => {
        const check = (): void => {
          const isThere = document.querySelector('textarea') && document.body.textContent.includes(wanted)
          if (isThere) setTimeout(() => resolve(performance.timeOrigin + performance.now()))
          else requestAnimationFrame(check)
        }
        check()
      }),
    text,
  )
}
