// A member is an ordinary conversation that works for another. Its id names its lead, so that no file has to be read,
// or can be lost, for its rights to be derived from the lead's.
export function memberIdOf(leadId: string, tag: string): string {
  return `member-${tag}-of-${leadId}`
}

export function leadOf(conversationId: string): string | undefined {
  return /^member-[a-z\d]+-of-(.+)$/.exec(conversationId)?.[1]
}
