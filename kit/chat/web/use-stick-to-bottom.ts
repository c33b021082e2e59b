import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { Cell } from '../../base/observable.ts'

const NEAR_BOTTOM_PX = 24

/** Where the reader is in a transcript. It outlives the view, which goes when its pane is hidden. */
export class ReadingPosition {
  following = true
  top = 0
  readonly jumps = new Cell(0)

  /** For when the reader has just sent something, and wants to see what comes of it. */
  follow(): void {
    this.following = true
    this.jumps.set(this.jumps.get() + 1)
  }
}

interface StickToBottom {
  /** For the element that scrolls. It must have exactly one child. */
  scroller: RefObject<HTMLDivElement>
  /** There is more below, and the view is not following it. */
  isBehind: boolean
  jumpToBottom: () => void
}

/** Follows growing content until the reader scrolls up, selects or unfolds something. */
export function useStickToBottom(position: ReadingPosition): StickToBottom {
  const scroller = useRef<HTMLDivElement>(null)
  const [isBehind, setIsBehind] = useState(false)

  const jumpToBottom = useCallback(() => {
    if (!scroller.current) return
    scroller.current.scrollTop = scroller.current.scrollHeight
    position.following = true
    position.top = scroller.current.scrollTop
  }, [position])

  useLayoutEffect(() => {
    const element = scroller.current
    if (!element?.firstElementChild) return
    if (position.following) jumpToBottom()
    else element.scrollTop = position.top
    const distance = (): number => element.scrollHeight - element.scrollTop - element.clientHeight
    const onScroll = (): void => {
      // Content that grew before this event also leaves a distance, but only the reader moves up.
      if (element.scrollTop < position.top && distance() > 1) position.following = false
      else if (distance() <= NEAR_BOTTOM_PX) position.following = true
      position.top = element.scrollTop
      setIsBehind(!position.following)
    }
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('summary')) position.following = false
    }
    const resizes = new ResizeObserver(() => {
      const selection = getSelection()
      if (selection?.isCollapsed === false && element.contains(selection.anchorNode)) position.following = false
      if (position.following || distance() <= 1) jumpToBottom()
      setIsBehind(!position.following)
    })
    resizes.observe(element.firstElementChild)
    resizes.observe(element)
    const listening = new AbortController()
    element.addEventListener('scroll', onScroll, { passive: true, signal: listening.signal })
    element.addEventListener('click', onClick, { signal: listening.signal })
    const stopJumping = position.jumps.subscribe(jumpToBottom)
    return () => {
      stopJumping()
      resizes.disconnect()
      listening.abort()
    }
  }, [jumpToBottom, position])

  return { scroller, isBehind, jumpToBottom }
}
