// The arguments and results of fs/tool-fs, fs/tool-fs-search and shell/tool-bash @00deef78
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import { IS_LATER } from './packages.js'

export function addStockTools(ctx) {
  /** A later host wants a real agent, or none: fs/tool-fs/src/session-cwd.ts @802da1f9 */
  const folderOf = ({ agent }) => {
    if (!IS_LATER) return agent.session.header.cwd
    if (agent && !agent.ctx.fiber) throw new Error('Not an agent')
    return agent ? ctx.get('workingDirectory').get(agent.session) : process.cwd()
  }
  const add = (name, execute) =>
    ctx.get('tools').register({
      name,
      description: `The ${name} tool`,
      parameters: { type: 'object' },
      output: { schema: { type: 'object' }, render: (_, value) => [{ type: 'text', text: JSON.stringify(value) }] },
      execute: async (input, call) => execute(input, folderOf(call), call),
    })
  const shown = (folder, path) => (relative(folder, path).startsWith('..') ? path : relative(folder, path))
  const filesIn = (folder, path, pattern) =>
    globSync([pattern, '**/.env'], { cwd: resolve(folder, path), withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => shown(folder, resolve(entry.parentPath, entry.name)))

  add('read', ({ file_path: path }, folder) => ({
    path,
    lines: readFileSync(resolve(folder, path), 'utf8').split('\n'),
  }))
  add('write', ({ file_path: path, content }, folder) => {
    writeFileSync(resolve(folder, path), content)
    return { path }
  })
  add('glob', ({ pattern, path = '.' }, folder) => ({ root: path, paths: filesIn(folder, path, pattern) }))
  add('grep', ({ pattern, path = '.' }, folder) => ({
    matches: filesIn(folder, path, '**/*').flatMap((file) =>
      readFileSync(isAbsolute(file) ? file : resolve(folder, file), 'utf8')
        .split('\n')
        .flatMap((line, index) => (line.includes(pattern) ? [{ path: file, lineNumber: index + 1, line }] : [])),
    ),
  }))
  add('bash', async ({ command, sandbox_permissions: mode, justification }, cwd, { agent, callId, signal }) => {
    // sandbox/sandbox/src/escalation.ts @2cc4d25b
    const request = { agent, callId, signal, toolName: 'bash', reason: `escalate sandbox to ${mode}: ${justification}` }
    const outcome = mode ? await ctx.get('approval').request(request) : 'allowed-once'
    if (outcome !== 'allowed-once') throw new Error(`The escalation was ${outcome}`)
    return { stdout: execFileSync('bash', ['-c', command], { cwd, encoding: 'utf8' }) }
  })
  if (!IS_LATER) return
  // Guide working-directory @802da1f9, and fs/tool-fs/src/apply-patch.ts @71676cbc. No patch is applied.
  add('working_directory', ({ cd }, folder, { agent }) => {
    ctx.get('workingDirectory').move(agent.session, resolve(folder, cd))
    return { cwd: resolve(folder, cd) }
  })
  add('apply_patch', () => ({ phase: 'applied' }))
}
