import { homedir, release } from 'node:os'
import type { Faults } from '../../kit/contracts/host-plugin.ts'
import { messageOf } from '../../kit/base/errors.ts'
import type { Context } from '../../kit/dsh/context.ts'
import { hostSeams } from '../../kit/dsh/node/host-seams.ts'
import { hostVersion } from '../../kit/dsh/node/host-version.ts'
import { hostHome } from '../../kit/dsh/node/process.ts'
import type { Diagnosis } from '../diagnosis.ts'
import type { PluginStatus, SuiteState } from '../status.ts'
import { anonymiser } from './anonymiser.ts'

/** Filled in by scripts/build. */
declare const SUITE_VERSION: string

/** The user's folders, and the paths and addresses in the settings, appear only by their names. */
export async function diagnose(ctx: Context, state: SuiteState, parts: Faults[]): Promise<Diagnosis> {
  const anonymous = anonymiser({ '~': homedir(), $DSH_HOME: hostHome(ctx) }, state.plugins)
  const told = (status: PluginStatus): PluginStatus =>
    status.state === 'failed' ? { ...status, reason: anonymous(status.reason) } : status
  const faults = [{ 'settings.json': state.settingsFile.fault }, ...parts].flatMap((part) => Object.entries(part))
  return {
    versions: {
      suite: `dsh-sidekick ${SUITE_VERSION}`,
      host: await hostVersion().catch((error: unknown) => `unknown: ${anonymous(messageOf(error))}`),
      node: process.versions.node,
      system: `${process.platform} ${release()} ${process.arch}`,
    },
    seams: hostSeams(ctx),
    plugins: Object.fromEntries(state.plugins.map(({ name, status }) => [name, told(status)])),
    faults: Object.fromEntries(faults.flatMap(([part, why]) => (why === undefined ? [] : [[part, anonymous(why)]]))),
  }
}
