import { CodedError, hasCode } from '../../kit/base/errors.ts'
import type { Api, Caller } from '../../kit/chat/link/protocol.ts'
import { post } from '../../kit/chat/link/web/post.ts'
import { hostHomeFromEnvironment } from '../../kit/dsh/node/process.ts'
import { runningHosts } from '../host/running-hosts.ts'
import { CLI_PATH } from '../status.ts'

const TIMEOUT_MS = 15_000

/** Makes a plugin's calls on the first running host that can answer them. */
export function hostCaller<Calls extends Api>(plugin: string): Caller<Calls> {
  return async (name, input) => {
    const home = hostHomeFromEnvironment()
    let failure: unknown = new CodedError('unreachable', `No DSH web host with Sidekick is running on ${home}.`)
    for (const { url, token } of await runningHosts(home)) {
      try {
        const headers = { authorization: `Bearer ${token}` }
        return await post(`${url}${CLI_PATH}/call/${plugin}.${name}`, input, { silenceMs: TIMEOUT_MS, headers })
      } catch (error) {
        const isOff = hasCode(error, 'switched-off')
        failure = isOff ? new CodedError('switched-off', `${plugin} is switched off in Settings, Sidekick.`) : error
      }
    }
    throw failure
  }
}
