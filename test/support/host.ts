import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { HostClient } from './host-client.ts'
import { npm, run } from './run.ts'
import { ensureHost, type StandIn, type Toolchain } from './toolchain.ts'

export interface HostOptions {
  home: string
  /** The host's working directory. */
  cwd: string
  env?: NodeJS.ProcessEnv
  standIn?: StandIn
}

/** Packs what `npm run build` last built, and returns the tarball's path. */
export async function packSuite(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true })
  const printed = await npm(['pack', '--silent', '--ignore-scripts', '--pack-destination', folder])
  return join(folder, printed.split('\n').at(-1) ?? '')
}

/** The pinned host, or the one in DSH_BIN, on one DSH_HOME, in its web profile. */
export class Host {
  readonly home: string
  /** With no path and no token. */
  url = ''
  /** As the host printed it. On a newer host it signs a browser in. */
  launchUrl = ''
  /** All that it has printed since it last booted. */
  output = ''
  readonly #toolchain: Toolchain
  readonly #spawnOptions: { cwd: string; env: NodeJS.ProcessEnv }
  #process: ChildProcess | undefined
  #client: HostClient | undefined

  static async on(options: HostOptions): Promise<Host> {
    await Promise.all([options.home, options.cwd].map((folder) => mkdir(folder, { recursive: true })))
    return new Host(await ensureHost(options.standIn), options)
  }

  private constructor(toolchain: Toolchain, { home, cwd, env }: HostOptions) {
    this.home = home
    this.#toolchain = toolchain
    const fixed = { PATH: toolchain.path, DSH_HOME: home, npm_config_update_notifier: 'false' }
    this.#spawnOptions = { cwd, env: { ...process.env, ...env, ...fixed } }
  }

  get process(): ChildProcess | undefined {
    return this.#process?.exitCode === null && this.#process.signalCode === null ? this.#process : undefined
  }

  get client(): HostClient {
    if (!this.#client) throw new Error('The host has not booted')
    return this.#client
  }

  /** `dsh plugin --profile web …` */
  plugin(...args: string[]): Promise<string> {
    return this.#run(['plugin', '--profile', 'web', ...args])
  }

  /** Adds a package to the headless profile, which shares the home. */
  async installHeadless(tarball: string): Promise<void> {
    await this.#run(['plugin', '--profile', 'headless', 'add', tarball])
  }

  /** `dsh --profile headless`. Resolves to what it prints, and rejects if it fails. */
  headless(task: string, cwd: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
    const options = { cwd, env: { ...this.#spawnOptions.env, ...env } }
    return this.#run(['--profile', 'headless', task], options)
  }

  /** For the boots that follow. */
  setEnv(env: NodeJS.ProcessEnv): void {
    Object.assign(this.#spawnOptions.env, env)
  }

  /** Resolves when the host prints its URL. A later boot uses the same port, so that open pages find it again. */
  async boot({
    port = this.url ? new URL(this.url).port : '0',
    patch = '',
    args = [] as string[],
  } = {}): Promise<void> {
    const [program, ...entry] = this.#toolchain.dsh
    const command = [
      ...entry,
      '--profile',
      'web',
      ...(patch ? ['--patch', patch] : []),
      '--no-open',
      '--port',
      port,
      ...args,
    ]
    const child = spawn(program, command, { ...this.#spawnOptions, stdio: ['ignore', 'pipe', 'pipe'] })
    this.#process = child
    this.output = ''
    this.launchUrl = await new Promise((resolve, reject) => {
      const collect = (text: string): void => {
        this.output += text
        const url = /dsh web: (http\S+)\s/.exec(this.output)?.[1]
        if (url) resolve(url)
      }
      child.stdout.setEncoding('utf8').on('data', collect)
      child.stderr.setEncoding('utf8').on('data', collect)
      child.on('error', reject).on('close', () => reject(new Error(`The host ended while booting:\n${this.output}`)))
    })
    this.#client = await HostClient.at(this.launchUrl)
    this.url = this.#client.url
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const child = this.process
    if (!child) return
    child.kill(signal)
    await once(child, 'exit')
  }

  async reboot(options?: Parameters<Host['boot']>[0]): Promise<void> {
    await this.stop()
    await this.boot(options)
  }

  /** Calls the API that the host's own page uses, by the pinned host's method names on any host. */
  async api<Value>(method: string, payload: object = {}): Promise<Value> {
    return (await this.client.api(method, payload)) as Value
  }

  #run(args: string[], options = this.#spawnOptions): Promise<string> {
    const [program, ...entry] = this.#toolchain.dsh
    return run(program, [...entry, ...args], options)
  }
}
