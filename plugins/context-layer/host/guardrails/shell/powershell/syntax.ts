// As much of PowerShell's structure as it takes to find every command, call, assignment and redirection.

export type Piece =
  | { kind: 'text'; text: string }
  | { kind: 'variable'; name: string }
  | { kind: 'type'; name: string }
  | { kind: 'group'; opener: string; body: Statement[] }
  /** The name is empty if it is computed. A call has `args`. */
  | { kind: 'member'; name: string; args?: Statement[] }

/** Pieces with no space between them. */
export interface Term {
  source: string
  pieces: Piece[]
  isQuoted: boolean
}

export interface Stage {
  isCommand: boolean
  terms: Term[]
  /** Where its output is redirected. */
  targets: Term[]
}

export interface Statement {
  /** What the pipeline's value is assigned to. */
  assigned: Term[]
  pipeline: Stage[]
  /** Set on a statement such as `function f` or `switch`, whose effects go beyond its commands. */
  declaration?: string
}
