// For a bug report. Nothing else may depend on it.
import { readFile, realpath } from 'node:fs/promises'
import { findPackageJSON } from 'node:module'
import { pathToFileURL } from 'node:url'

/** The host tells plugins nothing of it, so it is read from the package whose program is running. */
export async function hostVersion(): Promise<string> {
  const manifest = findPackageJSON(pathToFileURL(await realpath(process.argv[1] ?? ''))) ?? ''
  const { name, version } = JSON.parse(await readFile(manifest, 'utf8')) as { name: string; version: string }
  return `${name} ${version}`
}
