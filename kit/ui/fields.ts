/** A ref for a field that takes the keyboard when it appears. Preact has no `autoFocus` of its own. */
export function focusOnMount(field: HTMLElement | null): void {
  field?.focus()
}

/** Does what `field-sizing: content` does, which not every browser has. */
export function fitToContent(field: HTMLTextAreaElement | null): void {
  if (!field || CSS.supports('field-sizing', 'content')) return
  field.style.height = '0'
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`
}
