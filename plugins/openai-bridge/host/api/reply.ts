import { Cell, type Dispose } from '../../../../kit/base/observable.ts'
import type { TurnOutcome } from '../../../../kit/chat/events.ts'
import type { Usage } from '../../../../kit/dsh/node/models.ts'

/** Longer than clients wait before they retry. */
const GRACE_MS = 5000

export interface Piece {
  type: 'text' | 'thinking'
  text: string
}

/** The answer to one request, kept whole, so that a retry can read it from the start. */
export class Reply {
  readonly usage: Usage = { input: 0, cachedInput: 0, output: 0, thinking: 0 }
  readonly outcome = new Cell<TurnOutcome | undefined>(undefined)
  readonly isDelivered = new Cell(false)
  /** From then on, a client must not be invited to try again. */
  hasRunTools = false
  /** We have stopped its turn, for want of a reader or at the user's wish. */
  isCancelled = false
  readonly #length = new Cell(0)
  #pieces: Piece[] = []
  #onAbandoned: (() => void) | undefined
  #readers = 0
  #grace: NodeJS.Timeout | undefined
  #streamedLength = 0

  /** `onAbandoned` is called when an unfinished reply has had no reader for a while. */
  constructor(onAbandoned: () => void) {
    this.#onAbandoned = onAbandoned
  }

  get length(): number {
    return this.#pieces.length
  }

  get hasText(): boolean {
    return this.#pieces.some(({ type }) => type === 'text')
  }

  /** A client is waiting for the rest. */
  get isAwaited(): boolean {
    return this.#readers > 0 && !this.outcome.get()
  }

  whole(type: Piece['type']): string {
    return this.#pieces.flatMap((piece) => (piece.type === type ? piece.text : [])).join('')
  }

  add(type: Piece['type'], text: string): void {
    if (!this.outcome.get()) this.#length.set(this.#pieces.push({ type, text }))
  }

  /** Takes back what came after `length`, unless some of it has been sent. Says whether it did. */
  rewind(length: number): boolean {
    if (this.#streamedLength > length || this.outcome.get()) return false
    this.#pieces.length = length
    this.#length.set(length)
    return true
  }

  count(usage: Usage): void {
    for (const field of Object.keys(usage) as (keyof Usage)[]) this.usage[field] += usage[field]
  }

  /** It is kept for minutes after this, so it lets go of its single tokens, and of its run, which holds the request. */
  end(outcome: TurnOutcome): void {
    if (this.outcome.get()) return
    clearTimeout(this.#grace)
    this.#onAbandoned = undefined
    this.#pieces = joined(this.#pieces)
    this.outcome.set(outcome)
  }

  /** Counts a client in, until the returned function is called. */
  attach(): Dispose {
    this.#readers++
    clearTimeout(this.#grace)
    return () => {
      if (--this.#readers === 0 && this.#onAbandoned) this.#grace = setTimeout(this.#onAbandoned, GRACE_MS).unref()
    }
  }

  /** Gives `onPiece` all that there is and all that comes. Resolves at the end. */
  async read(onPiece?: (piece: Piece) => void): Promise<TurnOutcome> {
    let position = 0
    const catchUp = (): void => {
      if (!onPiece) return
      for (const piece of this.#pieces.slice(position)) onPiece(piece)
      this.#streamedLength = position = this.#pieces.length
    }
    catchUp()
    const stop = this.#length.subscribe(catchUp)
    let outcome
    while (!(outcome = this.outcome.get())) await new Promise<void>((resolve) => this.outcome.subscribe(resolve))
    stop()
    return outcome
  }
}

function joined(pieces: Piece[]): Piece[] {
  const runs: { type: Piece['type']; texts: string[] }[] = []
  for (const { type, text } of pieces) {
    if (runs.at(-1)?.type !== type) runs.push({ type, texts: [] })
    runs.at(-1)?.texts.push(text)
  }
  return runs.map(({ type, texts }) => ({ type, text: texts.join('') }))
}
