import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { parse } from 'node:path'
import { endProcessTree, OWN_GROUP } from '../process-tree.ts'

const TIMEOUT_MS = 5000
const MAX_OUTPUT_LENGTH = 4096

const VERSION_ARGUMENTS = new Map([
  ['go', ['version']],
  ['java', ['-version']],
  ['ffmpeg', ['-version']],
  ['kubectl', ['version', '--client']],
])

/** Some tools would look for updates, or download themselves first. */
const OFFLINE = {
  COREPACK_ENABLE_NETWORK: '0',
  RUSTUP_AUTO_INSTALL: '0',
  CHECKPOINT_DISABLE: '1',
  GOTOOLCHAIN: 'local',
}

/** Empty for a tool that fails, hangs or names none. Leaves no process behind, and never rejects. */
export async function versionOf(path: string, cancel: AbortSignal): Promise<string> {
  const { name, root } = parse(path)
  let output = ''
  try {
    cancel.throwIfAborted()
    const child = spawn(path, VERSION_ARGUMENTS.get(name) ?? ['--version'], {
      cwd: root,
      env: { ...process.env, ...OFFLINE },
      stdio: ['ignore', 'pipe', 'pipe'],
      ...OWN_GROUP,
    })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(0, MAX_OUTPUT_LENGTH)))
    }
    const signal = AbortSignal.any([cancel, AbortSignal.timeout(TIMEOUT_MS)])
    const [code] = (await once(child, 'close', { signal }).catch((error: unknown) => {
      endProcessTree(child, 'SIGKILL')
      throw error
    })) as [number | null]
    return code === 0 ? (/\d+(\.\d+){1,3}/.exec(output)?.[0] ?? '') : ''
  } catch {
    // It is there all the same, which is most of what the model needs.
    return ''
  }
}
