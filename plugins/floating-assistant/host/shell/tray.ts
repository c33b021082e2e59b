// The icon is drawn by the small program of the systray2 package. Its JavaScript is not used, as that patches `fs`.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isObject, tryParseJson } from '../../../../kit/base/json.ts'
import type { TrayLabels } from '../../shell-protocol.ts'
import { report } from '../log.ts'
import { TRAY_FOLDER, WINDOW_FOLDER } from './folders.ts'
import { Program } from './program.ts'

const ITEMS = ['show', 'openHost', 'quit'] as const
const PROGRAMS: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'tray_linux_release',
  darwin: 'tray_darwin_release',
  win32: 'tray_windows_release.exe',
}

type Actions = Record<(typeof ITEMS)[number], () => Promise<unknown>>

/** Resolves to the function that removes the icon. Never rejects: the window works without one. */
export async function showTray(
  folder: string,
  labels: TrayLabels,
  onFailure: (error: unknown) => void,
  actions: Actions,
): Promise<() => Promise<void>> {
  let isWanted = true
  const tray = await startTray(folder, labels, actions).catch(onFailure)
  void tray?.ended.then((cause) => isWanted && onFailure(new CodedError('no-tray', cause)))
  return async () => {
    isWanted = false
    // It ends when its input does, and so also with a host that is killed.
    await tray?.end(() => tray.process.stdin?.end())
  }
}

async function startTray(folder: string, labels: TrayLabels, actions: Actions): Promise<Program> {
  const name = PROGRAMS[process.platform]
  if (!name) throw new CodedError('no-tray', `There is no tray program for ${process.platform}.`)
  // Package managers drop the right to execute.
  const file = join(folder, name)
  await writeFile(file, await readFile(join(TRAY_FOLDER, name)), { mode: 0o700 })
  const icon = await readFile(join(WINDOW_FOLDER, process.platform === 'win32' ? 'icon.ico' : 'icon.png'), 'base64')
  const items = ITEMS.map((item, index) => ({ title: labels[item], tooltip: '', enabled: true, __id: index + 1 }))

  const tray = new Program(file, [], { windowsHide: true })
  const lines = createInterface(tray.process.stdout as Readable).on('error', report)
  lines.on('line', (line) => {
    const event = tryParseJson(line)
    if (!isObject(event)) return
    const menu = { icon, title: '', tooltip: labels.title, items }
    if (event.type === 'ready') tray.process.stdin?.write(`${JSON.stringify(menu)}\n`)
    const item = event.type === 'clicked' ? ITEMS[Number(event.__id) - 1] : undefined
    if (item) actions[item]().catch(report)
  })
  return tray
}
