// What the user has granted to projects. It is kept in our state folder, where no repository can bring its own.
import { isDeepStrictEqual } from 'node:util'
import * as Type from 'typebox'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import { grantSchema } from '../../protocol.ts'
import type { Grant, RuleLevel } from '../../state.ts'

const project = Type.Object({
  path: Type.String(),
  /** By level, the hash of the content that was trusted. */
  trusted: Type.Record(Type.String(), Type.String()),
  grants: Type.Array(grantSchema),
})

export type Rights = Type.Static<typeof project>

const none = (path: string): Rights => ({ path, trusted: {}, grants: [] })

export function isSameGrant(a: Grant, b: Grant): boolean {
  const fields = ({ tool, subject, folder, escalation }: Grant): unknown[] => [tool, subject, folder, escalation]
  return isDeepStrictEqual(fields(a), fields(b))
}

export class ProjectRights {
  readonly #files = new JsonFiles({
    version: 1,
    schema: Type.Object({ projects: Type.Array(project) }),
    empty: { projects: [] },
  })
  readonly #file: string
  readonly #onChange: () => void

  constructor(file: string, onChange: () => void) {
    this.#file = file
    this.#onChange = onChange
  }

  async of(path: string): Promise<Rights> {
    return (await this.#files.read(this.#file)).projects.find((known) => known.path === path) ?? none(path)
  }

  trust(path: string, level: RuleLevel, hash: string): Promise<void> {
    return this.#update(path, ({ trusted }) => ({ trusted: { ...trusted, [level]: hash } }))
  }

  setGrant(path: string, grant: Grant, isGiven: boolean): Promise<void> {
    return this.#update(path, ({ grants }) => {
      const others = grants.filter((other) => !isSameGrant(other, grant))
      return { grants: isGiven ? [...others, grant] : others }
    })
  }

  async #update(path: string, change: (rights: Rights) => Partial<Rights>): Promise<void> {
    await this.#files.update(this.#file, ({ projects }) => {
      const rights = projects.find((known) => known.path === path) ?? none(path)
      return { projects: [...projects.filter((other) => other !== rights), { ...rights, ...change(rights) }] }
    })
    this.#onChange()
  }
}
