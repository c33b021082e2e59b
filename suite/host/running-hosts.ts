// Each web host keeps an owner-only file with its address and a token while it runs. The CLI finds it by that.
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as Type from 'typebox'
import { hasCode } from '../../kit/base/errors.ts'
import { tryParseJson } from '../../kit/base/json.ts'
import { isAlive } from '../../kit/base/node/is-alive.ts'
import { checked } from '../../kit/base/schema.ts'
import { stateFolder } from '../../kit/store/state-folder.ts'
import { readText, writeText } from '../../kit/store/text-file.ts'

const MAX_FILE_BYTES = 4096
const announcement = Type.Object({ version: Type.Literal(1), url: Type.String(), token: Type.String() })

export type RunningHost = Omit<Type.Static<typeof announcement>, 'version'>

const folderOf = (hostHome: string): string => join(stateFolder(hostHome), 'hosts')

/** Resolves to the function that takes the announcement back. */
export async function announceHost(hostHome: string, host: RunningHost): Promise<() => Promise<void>> {
  const file = join(folderOf(hostHome), `${process.pid}.json`)
  await writeText(file, JSON.stringify({ version: 1, ...host }), 0o600)
  await liveFiles(hostHome)
  return () => rm(file, { force: true })
}

export async function runningHosts(hostHome: string): Promise<RunningHost[]> {
  const read = async (file: string): Promise<RunningHost> =>
    checked(announcement, tryParseJson((await readText(file, MAX_FILE_BYTES)) ?? ''), 'host file')
  // A host that is just ending, or one of another release, must not hide the others.
  const results = await Promise.allSettled((await liveFiles(hostHome)).map(read))
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
}

/** Also removes the files of hosts that were killed. */
async function liveFiles(hostHome: string): Promise<string[]> {
  const names = await readdir(folderOf(hostHome)).catch((error: unknown) => {
    if (hasCode(error, 'ENOENT')) return []
    throw error
  })
  const live: string[] = []
  for (const name of names.filter((candidate) => /^\d+\.json$/.test(candidate))) {
    const file = join(folderOf(hostHome), name)
    if (isAlive(parseInt(name))) live.push(file)
    else await rm(file, { force: true })
  }
  return live
}
