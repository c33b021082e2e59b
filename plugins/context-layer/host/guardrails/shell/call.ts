import type { Danger } from './analysis.ts'
import type { Reading } from './reading.ts'
import type { Stream, Word } from './word.ts'

/** A program with its arguments, once the wrappers are off. */
export interface Call {
  /** In lower case, without its folder or a Windows extension. */
  name: string
  args: Word[]
  input: Stream
  reading: Reading
}

export interface Verdict {
  isReadOnly: boolean
  danger?: Danger
  output?: Stream
  /** Other ways to write the call. */
  spellings?: string[]
  /** Commands that it starts, as `find -exec` does. */
  starts?: Word[][]
}

/** Also records the files that the call reads and writes. */
export type Judge = (call: Call) => Verdict

export type DangerRule = (call: Call) => Danger | undefined
