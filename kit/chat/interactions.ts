// What a turn can wait for the user to say.

export interface Question {
  text: string
  header?: string
  /** Markdown, such as a plan to review. */
  detail?: string
  options: { label: string; description?: string }[]
  isMultiple: boolean
  /** The option that approves a plan, when this is the review of one. */
  approves?: string
}

export interface Answer {
  selected: string[]
  /** The user's own words. Where one option is to be picked, they take its place. */
  custom: string
}

export interface Pending {
  id: string
  conversationId: string
}

/** `ref` names the tool call, where there is one. */
export type Approval = Pending & { kind: 'approval'; tool: string; ref?: string; reason?: string }
export type Inquiry = Pending & { kind: 'questions'; questions: Question[] }
export type Interaction = Approval | Inquiry
