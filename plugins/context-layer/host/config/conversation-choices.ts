import * as Type from 'typebox'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import { ASKING_MODES } from '../../constants.ts'
import type { CapabilityKind } from '../../state.ts'
import type { Paths } from './paths.ts'

const schema = Type.Object({
  instructions: Type.String(),
  mode: Type.Optional(Type.Enum(ASKING_MODES)),
  off: Type.Array(Type.Object({ kind: Type.String(), name: Type.String() })),
})

/** What the user has set for one conversation. */
export type Choices = Type.Static<typeof schema>

export const NO_CHOICES: Choices = { instructions: '', off: [] }

export function switchedOff({ off }: Choices, kind: CapabilityKind): string[] {
  return off.filter((item) => item.kind === kind).map(({ name }) => name)
}

/** One file each, for the conversations that have any. */
export class ConversationChoices {
  readonly #files = new JsonFiles({ version: 1, schema, empty: NO_CHOICES })
  readonly #paths: Paths
  readonly #onChange: () => void

  constructor(paths: Paths, onChange: () => void) {
    this.#paths = paths
    this.#onChange = onChange
  }

  /** A fork starts with a copy of its parent's, and goes its own way from there. */
  async of(id: string, forkedFrom: string | undefined): Promise<Choices> {
    const own = await this.#files.read(this.#fileOf(id))
    if (own !== NO_CHOICES || forkedFrom === undefined) return own
    const inherited = await this.#files.read(this.#fileOf(forkedFrom))
    const copy = this.#files.update(this.#fileOf(id), (stored) => (stored === NO_CHOICES ? inherited : stored))
    // Where nothing can be written, the fork follows its parent.
    return copy.catch(() => inherited)
  }

  async update(id: string, change: (choices: Choices) => Partial<Choices>): Promise<void> {
    await this.#files.update(this.#fileOf(id), (choices) => ({ ...choices, ...change(choices) }))
    this.#onChange()
  }

  setSwitch(id: string, kind: CapabilityKind, name: string, isOn: boolean): Promise<void> {
    return this.update(id, ({ off }) => {
      const others = off.filter((item) => item.kind !== kind || item.name !== name)
      return { off: isOn ? others : [...others, { kind, name }] }
    })
  }

  #fileOf(id: string): string {
    return this.#paths.own('conversations', `${encodeURIComponent(id)}.json`)
  }
}
