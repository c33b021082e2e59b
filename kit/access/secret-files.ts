// The one definition of a secret file, for every feature that shows files to a model or a remote device.
import { open, stat } from 'node:fs/promises'
import { hasCode } from '../base/errors.ts'

/** Matched against the lower-case path with forward slashes, less any backup suffix. */
const SECRET_PATHS = [
  /\/\.(envs?|ssh|gnupg|aws|azure|kube|password-store)(\/|$)/,
  /\/\.config\/(gcloud|gh)(\/|$)/,
  /\/\.(docker\/config\.json|cargo\/credentials|gem\/credentials)$/,
  /\/\.git\/(.+\/)?config$/,
  /\/\.(env|dev\.vars)([._~-][^/]*|rc)?$/,
  /\.env\.(local|dev|development|test|stage|staging|prod|production)$/,
  /\.(env|pem|key|ppk|p8|p12|pfx|jks|keystore|kdbx|tfstate)$/,
  /\/id_(rsa|dsa|ecdsa|ed25519)[^/]*(?<!\.pub)$/,
  /\/[._](netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|flaskenv)$/,
  /\/\.?(credentials|secrets)(\.\w+)?\.(json|ya?ml|toml)$/,
]

const BACKUP_SUFFIX = /(\.(bak|backup|old|orig|save|swp)|~)$/

/** Projects commit these to show which values exist. */
const TEMPLATE =
  /\/(\.env[._-]([^/]*\.)?(example|sample|template|dist)|\.?(credentials|secrets)\.(example|sample|template)\.(json|ya?ml|toml))$/

/** A key's header and the start of its body, on real lines or inside a JSON string. */
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----[^]{0,200}?[A-Za-z0-9+/]{40}/
const SNIFFED_BYTES = 16 * 1024

export function hasSecretName(absolutePath: string): boolean {
  const path = absolutePath.replaceAll('\\', '/').toLowerCase().replace(BACKUP_SUFFIX, '').replace(TEMPLATE, '/')
  return SECRET_PATHS.some((pattern) => pattern.test(path))
}

/** Key files often have names that give nothing away, such as `deploy` or `service-account.json`. */
export async function holdsPrivateKey(path: string): Promise<boolean> {
  try {
    // Opening a pipe would wait for ever.
    if (!(await stat(path)).isFile()) return false
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return false
    throw error
  }
  const file = await open(path)
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(SNIFFED_BYTES), 0, SNIFFED_BYTES, 0)
    return PRIVATE_KEY.test(buffer.toString('latin1', 0, bytesRead))
  } finally {
    await file.close()
  }
}
