import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions } from 'playwright-core'
import which from 'which'
import { CHECKOUT, run } from './run.ts'

const TIMEOUT_MS = 20_000

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** `CHROMIUM_BIN`, else an installed Chromium or Chrome, else one that is installed now. */
export async function ensureChromium(): Promise<string> {
  const found = process.env.CHROMIUM_BIN ?? findChromium()
  if (found) return found
  console.log('No Chromium found. Installing one…')
  if (process.getuid?.() === 0 && isDebian()) {
    await run('apt-get', ['update'], { stdio: 'inherit' })
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    await run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
      env,
      stdio: 'inherit',
    })
  } else {
    const playwright = join(CHECKOUT, 'node_modules/playwright-core/cli.js')
    await run(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' })
  }
  const installed = findChromium()
  if (!installed) throw new Error('Chromium could not be installed. Set CHROMIUM_BIN to the path of one.')
  return installed
}

/** A browser that can resolve no name but `localhost` and `*.test`, which both lead to this machine. */
export async function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch(await loopbackOptions(args))
}

export async function loopbackOptions(args: string[] = []): Promise<{ executablePath: string; args: string[] }> {
  const loopbackOnly =
    '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'
  return {
    executablePath: await ensureChromium(),
    args: [loopbackOnly, '--disable-quic', '--disable-gpu', ...args],
  }
}

/** A browser profile with nothing in it. */
export async function newProfile(browser: Browser, options?: BrowserContextOptions): Promise<BrowserContext> {
  const context = await browser.newContext({ locale: 'en-US', ...options })
  context.setDefaultTimeout(TIMEOUT_MS)
  // tsx wraps named functions in this helper, also in those that are sent to the page.
  await context.addInitScript('globalThis.__name = (fn) => fn')
  return context
}

function findChromium(): string | undefined {
  const candidates = [...NAMES, chromium.executablePath()]
  return candidates.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null)
}

function isDebian(): boolean {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
}
