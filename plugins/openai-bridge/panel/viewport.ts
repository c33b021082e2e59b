/** Keeps the panel to the part of the screen that the keyboard leaves. On iOS no CSS unit does. */
export function followVisualViewport(): void {
  const viewport = visualViewport
  if (!viewport) return
  const { style } = document.documentElement
  const update = (): void => {
    // Pinching shrinks the visual viewport too, and should only magnify.
    if (viewport.scale > 1.01) return
    style.setProperty('--sk-viewport-top', `${viewport.offsetTop}px`)
    style.setProperty('--sk-viewport-height', `${viewport.height}px`)
  }
  viewport.addEventListener('resize', update)
  viewport.addEventListener('scroll', update)
}
