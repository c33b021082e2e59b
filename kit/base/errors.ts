/** A failure as plain data. Code branches on `code`; `message` is English text for people and models. */
export interface Failure {
  code: string
  message: string
}

/** An expected failure with a stable code. Any other error is a bug or a fault of the machine. */
export class CodedError extends Error implements Failure {
  readonly code: string

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function toFailure(error: unknown): Failure {
  return { code: error instanceof CodedError ? error.code : 'internal', message: messageOf(error) }
}

/** Works for our errors and for Node's, such as `ENOENT`. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}
