import { renderUnicodeCompact } from 'uqr'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import { PAIRING_MS } from '../constants.ts'
import type { SetupApi } from '../setup-protocol.ts'

/** White on black whatever the terminal's theme is, since not every camera reads an inverted code. */
const inFixedColours = (line: string): string => `\x1b[97;40m${line}\x1b[0m`

/** `dsh-sidekick pair` */
export async function printPairing(call: Caller<SetupApi>, flags: { trusted: boolean; json: boolean }): Promise<void> {
  const { url, code, panelUrl, level, expiresAt, fingerprint } = await call('offerPairing', {
    level: flags.trusted ? 'trusted' : 'limited',
  })
  if (flags.json) {
    const expires = new Date(expiresAt).toISOString()
    console.log(JSON.stringify({ url, code, panelUrl, level, expires, fingerprint }, null, 2))
    return
  }
  const qr = renderUnicodeCompact(url, { border: 2 }).split('\n')
  const lines = [
    ...(process.stdout.isTTY ? qr.map(inFixedColours) : qr),
    '',
    `Scan the code, or open ${url}`,
    `Or open ${panelUrl} and type ${code}.`,
    `It works once, within ${PAIRING_MS / 60_000} minutes.`,
    level === 'trusted'
      ? 'The device will be trusted: it can control this computer.'
      : 'The device will be limited: it can read and chat. Use --trusted for your own phone.',
    ...(fingerprint ? [`The browser will warn about the certificate. Its SHA-256 fingerprint is ${fingerprint}.`] : []),
    ...(new URL(url).hostname === '127.0.0.1'
      ? ['Only this computer can connect so far. Allow the local network in Settings, Sidekick.']
      : []),
  ]
  console.log(lines.join('\n'))
}
