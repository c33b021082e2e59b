// For a `catch`: errors that name the file, for the user to act on.
import { CodedError, messageOf } from '../base/errors.ts'

const faultOf =
  (problem: string) =>
  (file: string) =>
  (cause: unknown): never => {
    throw new CodedError('file-fault', `${file} ${problem}: ${messageOf(cause)}`, { cause })
  }

export const unreadable = faultOf('cannot be read')
export const unwritable = faultOf('cannot be written')
