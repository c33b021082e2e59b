import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadPackage } from './spec/index.ts'

/** The loader's verdict on a folder, for the package's author. */
export async function checkPackage(folder: string, isJson: boolean): Promise<{ isValid: boolean; report: string }> {
  // The data folder is only named, never made.
  const { manifest, problems, ...parts } = await loadPackage(folder, join(tmpdir(), randomUUID()))
  const isValid = manifest !== undefined
  const skills = parts.skills.map(({ name }) => name)
  const servers = parts.servers.map(({ name }) => name)
  if (isJson) return { isValid, report: JSON.stringify({ valid: isValid, skills, servers, problems }) }
  const lines = manifest
    ? [
        `${[manifest.name, manifest.version].join(' ').trim()} loads${problems.length > 0 ? ', with problems' : ''}.`,
        `Skills: ${skills.join(', ') || 'none'}`,
        `MCP servers: ${servers.join(', ') || 'none'}`,
      ]
    : ['This is not a valid Agent Plugins package.']
  return { isValid, report: [...lines, ...problems.map(({ where, message }) => `- ${where}: ${message}`)].join('\n') }
}
