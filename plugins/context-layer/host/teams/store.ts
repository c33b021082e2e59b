import { readdir } from 'node:fs/promises'
import { isAnotherLiveProcess } from '../../../../kit/base/node/is-alive.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import type { Paths } from '../config/paths.ts'
import { assignTasks } from './board.ts'
import { NO_TEAM, teamSchema, type Team } from './team.ts'

/** One file a team, named after its lead's conversation. */
export class TeamStore {
  readonly #files = new JsonFiles({ version: 1, schema: teamSchema, empty: NO_TEAM })
  readonly #paths: Paths

  constructor(paths: Paths) {
    this.#paths = paths
  }

  async leads(): Promise<string[]> {
    const names = await readdir(this.#paths.own('teams')).catch(() => [])
    return names.flatMap((name) => (name.endsWith('.json') ? decodeURIComponent(name.slice(0, -5)) : []))
  }

  /** `NO_TEAM` itself where there is none. */
  read(leadId: string): Promise<Team> {
    return this.#files.read(this.#fileOf(leadId))
  }

  /** All of `edit` happens, or none if it throws. Tasks that have become ready are handed out with it. */
  async change<Result>(leadId: string, edit: (team: Team) => Result): Promise<Result> {
    let result!: Result
    await this.#files.update(this.#fileOf(leadId), (stored) => {
      if (isAnothers(stored)) throw new CodedError('forbidden', 'Another DSH on this computer runs this team')
      const team = { ...structuredClone(stored), hostPid: process.pid, touchedAt: Date.now() }
      result = edit(team)
      assignTasks(team)
      return team
    })
    return result
  }

  #fileOf(leadId: string): string {
    return this.#paths.own('teams', `${encodeURIComponent(leadId)}.json`)
  }
}

export function isAnothers({ hostPid, touchedAt }: Team): boolean {
  return isAnotherLiveProcess(hostPid, touchedAt)
}
