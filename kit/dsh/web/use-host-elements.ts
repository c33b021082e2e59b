import { useEffect, useState } from 'react'

/** The elements of the host's page that `find` gives, kept current. It watches the whole page, so mount it sparingly. */
export function useHostElements(find: () => Element[]): Element[] {
  const [found, setFound] = useState<Element[]>([])
  useEffect(() => {
    let frame = 0
    const look = (): void => {
      frame = 0
      const now = find()
      setFound((before) =>
        now.length === before.length && now.every((each, at) => each === before[at]) ? before : now,
      )
    }
    const observer = new MutationObserver(() => (frame ||= requestAnimationFrame(look)))
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-streaming'] })
    look()
    return () => {
      observer.disconnect()
      cancelAnimationFrame(frame)
    }
  }, [find])
  return found
}
