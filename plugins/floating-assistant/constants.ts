export const PLUGIN = 'floating-assistant'

/** The id says what kind of conversation it is, so nothing has to be stored for that to hold after a restart. */
export const CONVERSATION_PREFIX = 'session-assistant-'

export const isAssistants = (conversationId: string): boolean => conversationId.startsWith(CONVERSATION_PREFIX)

export const MAX_CLIPBOARD_LENGTH = 200_000

/** After the host's address and before a conversation's id, it opens that conversation. */
export const OPEN_LINK = '#sidekick-open='
