// Gets the pinned host, unless DSH_BIN names another, and a Node that can run it. Both stay inside the checkout.
import { existsSync } from 'node:fs'
import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises'
import { basename, delimiter, dirname, join, resolve } from 'node:path'
import which from 'which'
import { CHECKOUT, npm, run } from './run.ts'

export const LOCAL_FOLDER = join(CHECKOUT, '.local')
const HOST_FOLDER = join(import.meta.dirname, 'pinned-host')
const FETCHED_NODE_VERSION = '24'
const IS_WINDOWS = process.platform === 'win32'

type Command = [program: string, ...args: string[]]

export interface Toolchain {
  node: string
  /** The command that starts the host. */
  dsh: Command
  /** With that Node and our pnpm first. `dsh plugin` needs both. */
  path: string
}

/** The programs of the stand-in for newer hosts, by the shapes that each has. */
export const STAND_INS = {
  '0.1.5': 'packages-0.1.5/bin.js',
  '0.2.0': 'packages-0.2.0/bin.js',
  'later 0.2': 'packages-0.2.0/later.js',
}

export type StandIn = keyof typeof STAND_INS

/** Installs whatever is missing, showing the installers' progress. Quick when nothing is. */
export async function ensureHost(standIn?: StandIn): Promise<Toolchain> {
  const node = await ensureNode()
  const path = [dirname(node), join(CHECKOUT, 'node_modules/.bin'), process.env.PATH].join(delimiter)
  if (process.env.DSH_BIN && !standIn) return { node, path, dsh: await commandOf(process.env.DSH_BIN, node) }
  const program = standIn && join(import.meta.dirname, 'stand-in', STAND_INS[standIn])
  const folder = program ? dirname(program) : HOST_FOLDER
  if (!(await isInstalled(folder))) {
    console.log(`Installing ${standIn ? `the core of DeepSeek Harness ${standIn}` : 'the pinned DeepSeek Harness'}…`)
    const pnpm = join(CHECKOUT, 'node_modules/pnpm/bin/pnpm.cjs')
    const env = { ...process.env, PATH: path, CI: 'true' }
    await run(node, [pnpm, 'install', '--frozen-lockfile'], { cwd: folder, env, stdio: 'inherit' })
  }
  return { node, path, dsh: [node, program ?? join(HOST_FOLDER, 'node_modules/@deepseek-ai/dsh/lib/bin.js')] }
}

/** `bin` is a name on the PATH, or a path from where npm was started. A script need not be executable. */
async function commandOf(bin: string, node: string): Promise<Command> {
  const file = basename(bin) === bin ? await which(bin, { nothrow: true }) : resolve(process.env.INIT_CWD ?? '', bin)
  if (!file || !existsSync(file)) throw new Error(`DSH_BIN is "${bin}", and there is no such file or command`)
  return /\.[cm]?js$/.test(await realpath(file)) ? [node, file] : [file]
}

/** pnpm keeps a copy of the lockfile that it has installed. */
async function isInstalled(folder: string): Promise<boolean> {
  const installed = join(folder, 'node_modules/.pnpm/lock.yaml')
  const wanted = await readFile(join(folder, 'pnpm-lock.yaml'), 'utf8')
  return existsSync(installed) && (await readFile(installed, 'utf8')) === wanted
}

async function ensureNode(): Promise<string> {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath

  const [condaFolder, npmFolder] = [join(LOCAL_FOLDER, 'conda-node'), join(LOCAL_FOLDER, 'npm-node')]
  const fromConda = join(condaFolder, IS_WINDOWS ? 'node.exe' : 'bin/node')
  const fromNpm = join(npmFolder, 'node_modules/node/bin', IS_WINDOWS ? 'node.exe' : 'node')
  const fetched = [fromConda, fromNpm].find(existsSync)
  if (fetched) return fetched

  console.log(
    `The host needs Node 22.19 or 24, and this is ${process.versions.node}. Getting Node ${FETCHED_NODE_VERSION} for it…`,
  )
  if (await which('micromamba', { nothrow: true })) {
    const from = ['--override-channels', '--channel', 'conda-forge', `nodejs=${FETCHED_NODE_VERSION}`]
    await run('micromamba', ['create', '--yes', '--quiet', '--prefix', condaFolder, ...from], { stdio: 'inherit' })
    return fromConda
  }
  // The package's install script is what fetches the binary.
  const manifest = { private: true, dependencies: { node: FETCHED_NODE_VERSION }, allowScripts: { node: true } }
  await mkdir(npmFolder, { recursive: true })
  await writeFile(join(npmFolder, 'package.json'), JSON.stringify(manifest))
  await npm(['install', '--prefix', npmFolder, '--no-audit', '--no-fund'], { stdio: 'inherit' })
  return fromNpm
}
