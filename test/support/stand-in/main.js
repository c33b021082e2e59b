// A stand-in for the hosts that cannot be installed. Sessions, the agent registry, tools, prompts, approvals, questions
// and plan mode are their published packages. The rest is written here in the shapes of their source, which each file
// cites as a path under packages/ in deepseek-ai/deepseek-harness and a commit. It has no page and no sandbox.
import { spawnSync } from 'node:child_process'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { extract } from 'tar'
import { parse } from 'yaml'
import { laterShapes } from './later-shapes.js'
import { addModel } from './model.js'
import { IS_LATER, load } from './packages.js'
import { addServices } from './services.js'
import { addSessions } from './sessions.js'
import { addStockTools } from './stock-tools.js'
import { serve } from './web.js'

const PUBLISHED = [
  ...['dsh-session', 'dsh-agent', 'dsh-llm', 'dsh-system-prompt', 'dsh-tools', 'dsh-session-projection'],
  ...['dsh-user-approval', 'dsh-user-questions', 'dsh-skill', 'dsh-tool-ask-user', 'dsh-plan-mode'],
]
const CONFIGS = { 'dsh-plan-mode': { section: 'You are planning. Change nothing.' } }
const installed = join(process.env.DSH_HOME, 'installed')

/** Knows `plugin --profile web add TARBALL`, `… exec BIN …`, and booting with `--port N`. */
export async function run() {
  const [command, , , verb, target, ...rest] = process.argv.slice(2)
  if (command !== 'plugin') return boot(Number(process.argv[process.argv.indexOf('--port') + 1]))
  await mkdir(installed, { recursive: true })
  if (verb === 'add') return extract({ file: target, cwd: installed, strip: 1 })
  const program = join(installed, (await manifest()).bin[target])
  process.exitCode = spawnSync(process.execPath, [program, ...rest], { stdio: 'inherit' }).status
}

async function boot(port) {
  const ctx = new (await load('cordis')).Context()
  const booted = Promise.withResolvers()
  ctx.provide('loader', { await: () => booted.promise, entries: () => [] })
  for (const name of PUBLISHED) {
    const { default: Service, ...plugin } = await load(name)
    await ctx.plugin((IS_LATER && laterShapes[name]?.(Service)) || (Service ?? plugin), CONFIGS[name])
  }
  for (const add of [addServices, addModel, addStockTools, addSessions]) add(ctx)
  const url = await serve(ctx, port)

  const { name: suite, exports, dsh } = await manifest()
  const [{ insert: rows }] = parse(await readFile(join(installed, dsh.bundle.patch), 'utf8'))
  for (const { name } of rows) {
    await ctx.plugin(await import(pathToFileURL(join(installed, exports[name.replace(suite, '.')]))))
  }
  booted.resolve()
  console.log(`dsh web: ${url} `)
}

async function manifest() {
  return JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'))
}
