import { homedir } from 'node:os'
import { join } from 'node:path'
import which from 'which'
import { CodedError } from '../../../../kit/base/errors.ts'
import { userPath } from '../../../../kit/store/user-path.ts'

const LINUX = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'brave-browser',
]
const MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser']
const WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
]

/** The program that shows the window. `chosen` is a path, a command, or empty for the first that is installed. */
export async function findBrowser(chosen: string): Promise<string> {
  const { platform, env } = process
  if (platform !== 'darwin' && platform !== 'win32' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    throw new CodedError('no-display', 'DSH runs without a desktop: neither DISPLAY nor WAYLAND_DISPLAY is set.')
  for (const candidate of chosen ? [chosen.startsWith('~') ? userPath(chosen) : chosen] : usualPlaces()) {
    const program = await which(candidate, { nothrow: true })
    if (program) return program
  }
  throw chosen
    ? new CodedError('bad-browser', `${chosen} is not a program.`)
    : new CodedError('no-browser', 'No Chrome, Chromium, Edge or Brave was found.')
}

function usualPlaces(): string[] {
  const { platform, env } = process
  if (platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')]
    return MAC.flatMap((name) => folders.map((folder) => join(folder, `${name}.app/Contents/MacOS`, name)))
  }
  if (platform !== 'win32') return LINUX
  const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter((path) => path !== undefined)
  return WINDOWS.flatMap((path) => folders.map((folder) => join(folder, path)))
}
