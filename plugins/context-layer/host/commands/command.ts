import { CodedError } from '../../../../kit/base/errors.ts'
import type { Core } from '../core.ts'
import type { Situation } from '../situation.ts'
import type { CommandTexts } from './texts.ts'

export interface Invocation {
  core: Core
  situation: Situation
  t: CommandTexts
  /** What follows the verb. */
  argument: string
  isRemote: boolean
}

type Lines = string | string[]

export type Verb = (invocation: Invocation) => Lines | Promise<Lines>

export interface CommandSpec {
  hint?: string
  /** By the first word of the input. The empty word is the command alone. */
  verbs: Record<string, Verb>
  /** For any other word, which then stays part of the argument. */
  otherwise?: Verb
}

/** For what would let a program run outside the sandbox. */
export function atTheComputer(verb: Verb): Verb {
  return (invocation) => {
    if (invocation.isRemote) throw new CodedError('forbidden', invocation.t.notFromAfar)
    return verb(invocation)
  }
}
