import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

/** The licence of every package that one of the bundled files comes from. */
export async function licenceNotices(bundledFiles: string[]): Promise<string> {
  const folders = new Set(bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []))
  const notices = await Promise.all([...folders].sort().map(noticeOf))
  return notices.join(`\n${'-'.repeat(80)}\n\n`)
}

async function noticeOf(folder: string): Promise<string> {
  const manifest = await readFile(join(folder, 'package.json'), 'utf8')
  const { name, version, license } = JSON.parse(manifest) as Record<'name' | 'version' | 'license', string>
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry))
  return `${name} ${version} (${license})\n\n${file ? await readFile(join(folder, file), 'utf8') : ''}`
}
