// A line of a command's result that names a conversation. The host writes it, and the page makes a link of it.

export function conversationLine(label: string, id: string): string {
  return `${label} · #${id}`
}

export function readConversationLine(line: string): { label: string; id: string } | undefined {
  const [, label, id] = /^(.*) · #(\S+)$/.exec(line) ?? []
  return label && id ? { label, id } : undefined
}
