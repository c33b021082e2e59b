// The address of a standalone page, and its back gesture. Each open layer, such as a sheet, has a history entry.
import { useEffect, useRef } from 'react'
import { Cell } from '../base/observable.ts'

export const currentHash = new Cell('')

const layers: { close: () => void }[] = []
let wanted: { hash: string; replaces: boolean } | undefined
let isGoingBack = false

export function startNavigation(): void {
  currentHash.set(location.hash)
  addEventListener('popstate', () => {
    const wasOurs = isGoingBack
    isGoingBack = false
    if (!wasOurs) {
      for (const layer of layers.splice(depth()).reverse()) layer.close()
      currentHash.set(location.hash)
    }
    reconcile()
  })
  reconcile()
}

export function navigate(hash: string, { replaces = false } = {}): void {
  wanted = { hash, replaces: replaces || hash === currentHash.get() }
  currentHash.set(hash)
  queueMicrotask(reconcile)
}

/** While the component is mounted, going back calls `onBack`, which must unmount it. */
export function useBackGesture(onBack: () => void): void {
  const latest = useRef(onBack)
  useEffect(() => {
    latest.current = onBack
  })
  useEffect(() => {
    const layer = { close: (): void => latest.current() }
    layers.push(layer)
    queueMicrotask(reconcile)
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1)
      queueMicrotask(reconcile)
    }
  }, [])
}

function depth(): number {
  return (history.state as { depth?: number } | null)?.depth ?? 0
}

/** Going back takes a moment, and nothing may be pushed until it is done. */
function reconcile(): void {
  if (isGoingBack) return
  const surplus = depth() - (wanted ? 0 : layers.length)
  if (surplus > 0) {
    isGoingBack = true
    return history.go(-surplus)
  }
  if (wanted) history[wanted.replaces ? 'replaceState' : 'pushState'](null, '', wanted.hash)
  wanted = undefined
  while (depth() < layers.length) history.pushState({ depth: depth() + 1 }, '')
}
