import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { CodedError, messageOf } from '../../kit/base/errors.ts'
import { checkPackage } from '../../plugins/context-layer/host/packages/check.ts'
import type { ResidentApi } from '../../plugins/floating-assistant/shell-protocol.ts'
import { printPairing } from '../../plugins/openai-bridge/node/print-pairing.ts'
import { doctor } from './doctor.ts'
import { hostCaller } from './host-caller.ts'

const USAGE = `Usage: dsh plugin --profile web exec dsh-sidekick <command>

  doctor [--json]             Show the running host's version, what was detected of it, and what is off and why.
  pair [--trusted] [--json]   Show a QR code and a short code that pair one phone.
                              A trusted phone controls this computer; any other can only read and chat.
  toggle                      Show or hide the resident assistant. Bind it to a key where the hotkey does not work.
  check <folder> [--json]     Show what would load of an Agent Plugins package, and what is wrong with it.`

async function run(): Promise<void> {
  const flag = { type: 'boolean', default: false } as const
  const options = { trusted: flag, json: flag, help: { ...flag, short: 'h' } }
  const { values, positionals } = parseArgs({ allowPositionals: true, options })
  const command = positionals.join(' ')
  if (values.help || command === '') console.log(USAGE)
  else if (command === 'doctor') await doctor(values.json)
  else if (command === 'pair') await printPairing(hostCaller('openai-bridge'), values)
  else if (command === 'toggle') await hostCaller<ResidentApi>('floating-assistant')('toggle', {})
  else if (positionals[0] === 'check') await check(positionals.slice(1), values.json)
  else throw new CodedError('invalid', `"${command}" is not a command.\n\n${USAGE}`)
}

async function check([folder, ...others]: string[], isJson: boolean): Promise<void> {
  if (folder === undefined || others.length > 0) throw new CodedError('invalid', `check takes one folder.\n\n${USAGE}`)
  // `pnpm exec` runs us in the profile's folder. The host makes ./x absolute, but for x only PWD tells where the user is.
  const userFolder = process.env.npm_command === 'exec' ? process.env.PWD : undefined
  const { isValid, report } = await checkPackage(resolve(userFolder ?? '', folder), isJson)
  console.log(report)
  if (!isValid) process.exitCode = 1
}

run().catch((error: unknown) => {
  console.error(`dsh-sidekick: ${messageOf(error)}`)
  process.exitCode = 1
})
