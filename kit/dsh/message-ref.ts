// Names one message of a conversation in the same way in the page and in the host. Opaque outside this folder.

export const userMessageRef = (seq: number): string => `message:${seq}`

/** A reply has no number in the log until it is complete, but it has its turn and step from the start. */
export const replyRef = (turn: number, step: number): string => `reply:${turn}:${step}`

/** Covers a tool call and its result. */
export const toolCallRef = (callId: string): string => `tool:${callId}`
