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
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', supply)
  const legacy: { execCommand(command: 'copy'): boolean } = document
  const copied = legacy.execCommand('copy')
  document.removeEventListener('copy', supply)
  return copied
}
