/** Resolves to whether the text is really on the clipboard. Call it straight from a click or a key press. */
export async function copyText(text: string): Promise<boolean> {
  if (!isSecureContext) return copyByCommand(text)
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  )
}

/** Plain HTTP pages have no clipboard API. */
function copyByCommand(text: string): boolean {
  let isSupplied = false
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
    isSupplied = event.clipboardData !== null
  }
  // Safari copies only while something is selected. A text field would do, but would raise a phone's keyboard.
  const selection = getSelection()
  const bait = Object.assign(document.createElement('span'), { textContent: '.' })
  bait.style.cssText = 'position: fixed; top: 0; opacity: 0; user-select: text'
  if (selection?.isCollapsed) {
    const container = document.querySelector('dialog:modal') ?? document.body
    selection.selectAllChildren(container.appendChild(bait))
  }
  document.addEventListener('copy', supply)
  const legacy: { execCommand(command: 'copy'): boolean } = document
  const copied = legacy.execCommand('copy')
  document.removeEventListener('copy', supply)
  bait.remove()
  return copied && isSupplied
}
