import { useCallback, useLayoutEffect, useRef, useState, type RefObject } from 'react'

const NEAR_BOTTOM_PX = 24

interface StickToBottom {
  /** For the element that scrolls. It must have exactly one child. */
  scroller: RefObject<HTMLDivElement>
  atBottom: boolean
  jumpToBottom: () => void
}

/** Follows growing content until the reader scrolls up, and again once they are back at the bottom. */
export function useStickToBottom(): StickToBottom {
  const scroller = useRef<HTMLDivElement>(null)
  const following = useRef(true)
  const [atBottom, setAtBottom] = useState(true)

  const jumpToBottom = useCallback(() => {
    following.current = true
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight })
  }, [])

  useLayoutEffect(() => {
    const element = scroller.current
    if (!element?.firstElementChild) return
    let lastTop = element.scrollTop
    const onScroll = (): void => {
      const distance = element.scrollHeight - element.scrollTop - element.clientHeight
      // Content that grew before this event also leaves a distance, but only the reader moves up.
      if (element.scrollTop < lastTop && distance > 1) following.current = false
      else if (distance <= NEAR_BOTTOM_PX) following.current = true
      lastTop = element.scrollTop
      setAtBottom(following.current)
    }
    const resizes = new ResizeObserver(() => {
      const selection = getSelection()
      const isSelecting = selection?.isCollapsed === false && element.contains(selection.anchorNode)
      if (!following.current || isSelecting) return
      jumpToBottom()
      lastTop = element.scrollTop
    })
    resizes.observe(element.firstElementChild)
    resizes.observe(element)
    element.addEventListener('scroll', onScroll, { passive: true })
    return () => {
      resizes.disconnect()
      element.removeEventListener('scroll', onScroll)
    }
  }, [jumpToBottom])

  return { scroller, atBottom, jumpToBottom }
}
