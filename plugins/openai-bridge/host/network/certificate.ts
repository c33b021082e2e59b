import { createPrivateKey, generateKeyPairSync, X509Certificate } from 'node:crypto'
import { join } from 'node:path'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { keptSecret } from '../../../../kit/dsh/node/secrets.ts'
import { readText, writeText } from '../../../../kit/store/text-file.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import type { BridgeSettings } from '../../settings.ts'
import { rankedAddresses } from './addresses.ts'

const MAX_PEM_BYTES = 1024 * 1024
const RENEW_BEFORE_MS = 30 * 24 * 3600_000

export interface Certificate {
  cert: string
  key: string
  summary: { fingerprint: string; isGenerated: boolean; names: string[] }
}

/** The user's own, or else ours. Throws `certificate-fault`, and never falls back from one to the other. */
export async function loadCertificate(ctx: Context, settings: BridgeSettings, folder: string): Promise<Certificate> {
  try {
    return await (settings.certificateFile || settings.keyFile ? usersOwn(settings) : generated(ctx, folder))
  } catch (cause) {
    throw new CodedError('certificate-fault', messageOf(cause), { cause })
  }
}

async function usersOwn({ certificateFile, keyFile }: BridgeSettings): Promise<Certificate> {
  if (!certificateFile || !keyFile) throw new Error('Set both the certificate file and the key file')
  const [cert, parsed] = await readPem(certificateFile, 'certificate', (text) => new X509Certificate(text))
  const [key, parsedKey] = await readPem(keyFile, 'private key without a password', createPrivateKey)
  if (!parsed.checkPrivateKey(parsedKey)) throw new Error(`${keyFile} is not the key of ${certificateFile}`)
  const names = [...(parsed.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, name = '']) => name)
  return { cert, key, summary: { fingerprint: parsed.fingerprint256, isGenerated: false, names } }
}

async function readPem<Parsed>(file: string, kind: string, parse: (text: string) => Parsed): Promise<[string, Parsed]> {
  const text = await readText(userPath(file), MAX_PEM_BYTES)
  if (text === undefined) throw new Error(`${file} does not exist`)
  try {
    return [text, parse(text)]
  } catch (cause) {
    throw new Error(`${file} is not a PEM ${kind}`, { cause })
  }
}

/** It stays the same when addresses change, so that a phone that has accepted it is not warned anew. */
async function generated(ctx: Context, folder: string): Promise<Certificate> {
  const der = await keptSecret(ctx, 'SIDEKICK_BRIDGE_TLS_KEY', () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    return privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64')
  })
  const key = createPrivateKey({ key: Buffer.from(der, 'base64'), type: 'pkcs8', format: 'der' })
  const file = join(folder, 'certificate.pem')
  let certificate = await readPem(file, 'certificate', (text) => new X509Certificate(text)).then(
    ([, stored]) => stored,
    () => undefined,
  )
  if (!certificate?.checkPrivateKey(key) || Date.parse(certificate.validTo) - Date.now() < RENEW_BEFORE_MS) {
    const { selfSigned } = await import('./self-signed.ts')
    certificate = selfSigned(key, ['localhost', '127.0.0.1', ...rankedAddresses().map(({ host }) => host)])
    await writeText(file, certificate.toString())
  }
  const summary = { fingerprint: certificate.fingerprint256, isGenerated: true, names: [] }
  return { cert: certificate.toString(), key: key.export({ type: 'pkcs8', format: 'pem' }).toString(), summary }
}
