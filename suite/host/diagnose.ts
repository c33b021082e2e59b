import { homedir, release } from 'node:os'
import type { Faults } from '../../kit/contracts/host-plugin.ts'
import { messageOf } from '../../kit/base/errors.ts'
import type { Context } from '../../kit/dsh/context.ts'
import { hostSeams, hostVersion } from '../../kit/dsh/node/host-report.ts'
import { hostHome } from '../../kit/dsh/node/process.ts'
import type { Diagnosis } from '../diagnosis.ts'
import type { SuiteState } from '../status.ts'

/** Filled in by scripts/build. */
declare const SUITE_VERSION: string

/** It holds no setting's value, and the user's folders only by their usual names. */
export async function diagnose(ctx: Context, state: SuiteState, parts: Faults[]): Promise<Diagnosis> {
  const faults = [{ 'settings.json': state.settingsFile.fault }, ...parts].flatMap((part) => Object.entries(part))
  const diagnosis: Diagnosis = {
    versions: {
      suite: `dsh-sidekick ${SUITE_VERSION}`,
      host: await hostVersion().catch((error: unknown) => `unknown: ${messageOf(error)}`),
      node: process.versions.node,
      system: `${process.platform} ${release()} ${process.arch}`,
    },
    seams: hostSeams(ctx),
    plugins: Object.fromEntries(state.plugins.map(({ name, status }) => [name, status])),
    faults: Object.fromEntries(faults.filter((entry): entry is [string, string] => entry[1] !== undefined)),
  }
  const anonymous = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(hostHome(ctx), () => '$DSH_HOME').replaceAll(homedir(), '~') : value
  return JSON.parse(JSON.stringify(diagnosis, anonymous)) as Diagnosis
}
