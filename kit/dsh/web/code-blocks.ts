// Fenced code blocks in the replies on screen. The host's Markdown has no hook for them.

const BLOCK = '[data-chat-flow-kind="assistant-step"] .md-code-block:not([data-streaming] *, [data-variant="think"] *)'

/** Those of finished replies. */
export function codeBlocksIn(language: string): Element[] {
  const languageOf = (block: Element): string | undefined =>
    block.querySelector('[class*="_infostring"]')?.textContent.trim().toLowerCase()
  return [...document.querySelectorAll(BLOCK)].filter((block) => languageOf(block) === language)
}

export function codeOf(block: Element): string {
  return block.querySelector('pre')?.textContent ?? ''
}

/** The element that holds the whole message. What is appended to it shows underneath. */
export function messageOfBlock(block: Element): Element | null {
  return block.closest('[data-chat-flow-key]')
}
