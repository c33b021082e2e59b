// The state lives in a minimised page, and the view in a window that this page opens anew each time.
// The build puts these in the place of the globals, so that shared components act on the window that they are in.
type View = typeof globalThis

let view: View = globalThis

export let { document, navigator, Element, HTMLElement, Node, ResizeObserver } = view

export const getSelection: View['getSelection'] = () => view.getSelection()
export const requestAnimationFrame: View['requestAnimationFrame'] = (callback) => view.requestAnimationFrame(callback)
export const cancelAnimationFrame: View['cancelAnimationFrame'] = (handle) => view.cancelAnimationFrame(handle)
export const addEventListener: EventTarget['addEventListener'] = (...args) =>
  (view as unknown as EventTarget).addEventListener(...args)
export const removeEventListener: EventTarget['removeEventListener'] = (...args) =>
  (view as unknown as EventTarget).removeEventListener(...args)

export function takeGlobalsFrom(next: View): void {
  view = next
  ;({ document, navigator, Element, HTMLElement, Node, ResizeObserver } = next)
}
