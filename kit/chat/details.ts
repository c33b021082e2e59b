/** Each line begins with "+", "-" or a space. A line "…" stands for unchanged lines that are left out. */
export interface FileDiff {
  path: string
  lines: string[]
}

/** What a folded step holds. It is also what an approval shows, before there is any output. */
export interface StepDetails {
  command?: string
  diffs?: FileDiff[]
  /** The arguments that the fields above do not show, as names and values. */
  fields?: [string, string][]
  output?: string
  /** Attachment ids of images in the output. */
  images?: string[]
  /** Some of it was too long to send. */
  isCut?: boolean
}
