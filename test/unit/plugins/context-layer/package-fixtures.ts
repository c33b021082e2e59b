import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { TestContext } from 'node:test'
import { tempFolder } from '../../../support/temp-folder.ts'

/** By path: a file's text, a value to write as JSON, or a `Link`. */
export type Files = Record<string, unknown>

export class Link {
  readonly target: string

  constructor(target: string) {
    this.target = target
  }
}

export const schemaUrl = (kind: string, version = '1.0.0') =>
  `https://agent-plugins.org/schemas/${version}/${kind}.schema.json`
export const manifest = (fields = {}) => ({ $schema: schemaUrl('plugin'), name: 'demo', ...fields })
export const mcp = (mcpServers: unknown) => ({ $schema: schemaUrl('mcp'), mcpServers })
export const skillText = (name: string, more = '') => `---\nname: ${name}\ndescription: Does it.\n${more}---\nSteps.\n`

export async function folderWith(t: TestContext, files: Files): Promise<string> {
  const folder = await tempFolder(t)
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue
    const path = join(folder, name)
    await mkdir(dirname(path), { recursive: true })
    if (content instanceof Link) await symlink(content.target, path)
    else
      await writeFile(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  }
  return folder
}
