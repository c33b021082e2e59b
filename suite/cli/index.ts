import { parseArgs } from 'node:util'
import { CodedError, messageOf } from '../../kit/base/errors.ts'
import { printPairing } from '../../plugins/openai-bridge/node/print-pairing.ts'
import { hostCaller } from './host-caller.ts'

const USAGE = `Usage: dsh plugin --profile web exec dsh-sidekick <command>

  pair [--trusted] [--json]   Show a QR code and a short code that pair one phone.
                              A trusted phone controls this computer; any other can only read and chat.`

async function run(): Promise<void> {
  const flag = { type: 'boolean', default: false } as const
  const options = { trusted: flag, json: flag, help: { ...flag, short: 'h' } }
  const { values, positionals } = parseArgs({ allowPositionals: true, options })
  const command = positionals.join(' ')
  if (values.help || command === '') console.log(USAGE)
  else if (command === 'pair') await printPairing(hostCaller('openai-bridge'), values)
  else throw new CodedError('invalid', `"${command}" is not a command.\n\n${USAGE}`)
}

run().catch((error: unknown) => {
  console.error(`dsh-sidekick: ${messageOf(error)}`)
  process.exitCode = 1
})
