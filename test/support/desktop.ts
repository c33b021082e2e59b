// A real X desktop of its own: a window manager, a tray, a notification daemon, and another app to work in.
import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { chromium, type Page } from 'playwright-core'
import { loopbackOptions } from './chromium.ts'
import { run } from './run.ts'
import { lacking } from './speech.ts'
import { until } from './until.ts'

const PROGRAMS = [
  'Xvfb',
  'openbox',
  'xdotool',
  'xclip',
  'xprop',
  'xwininfo',
  'xev',
  'xdg-open',
  'dbus-daemon',
  'dunst',
  'dunstctl',
  'tint2',
]
export const SCREEN = { width: 1280, height: 800 }

const FILES = {
  'openbox.xml': `<openbox_config xmlns="http://openbox.org/3.4/rc">
    <theme><animateIconify>no</animateIconify></theme>
    <mouse><context name="Client"><mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context></mouse>
  </openbox_config>`,
  dunstrc: '[global]\norigin = top-left\nmouse_left_click = do_action, close_current\n',
  // The tray alone, at the left.
  tint2rc: 'panel_items = S\npanel_size = 40 32\npanel_position = bottom left horizontal\nsystray_icon_size = 24\n',
  // No services, so that nothing is started behind the test's back.
  'dbus.xml': `<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`,
  'default-browser': '#!/bin/sh\necho "$1" >> "$(dirname "$0")/opened"\n',
  'mimeapps.list': '[Default Applications]\nx-scheme-handler/http=default-browser.desktop\n',
  opened: '',
}

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** Why there can be no desktop here, if so. */
export function whyNoDesktop(): string | false {
  return lacking(...PROGRAMS)
}

export class Desktop {
  /** Puts a program on this desktop, where the default browser only notes what it was asked to open. */
  readonly env: NodeJS.ProcessEnv
  /** The window of the app that the user works in. */
  otherApp = ''
  readonly #folder: string
  readonly #children: ChildProcess[] = []

  static async start(): Promise<Desktop> {
    const desktop = new Desktop(await mkdtemp(join(tmpdir(), 'sidekick-desktop-')))
    await desktop.#start().catch(async (error: unknown) => {
      await desktop.close()
      throw error
    })
    return desktop
  }

  private constructor(folder: string) {
    this.#folder = folder
    const browser = join(folder, 'default-browser')
    this.env = {
      BROWSER: browser,
      XDG_CURRENT_DESKTOP: 'X-Generic',
      XDG_CONFIG_HOME: folder,
      XDG_DATA_HOME: folder,
      WAYLAND_DISPLAY: '',
      NO_AT_BRIDGE: '1',
      LANGUAGE: 'en_US',
    }
  }

  run(program: string, ...args: string[]): Promise<string> {
    return run(program, args, { env: { ...process.env, ...this.env } })
  }

  async press(keys: string): Promise<void> {
    await this.run('xdotool', 'key', keys)
  }

  async type(text: string): Promise<void> {
    await this.run('xdotool', 'type', text)
  }

  async click(x: number, y: number): Promise<void> {
    await this.run('xdotool', 'mousemove', String(Math.round(x)), String(Math.round(y)), 'click', '1')
  }

  /** Empty while none is. */
  focused(): Promise<string> {
    return this.run('xdotool', 'getactivewindow').catch(() => '')
  }

  /** The visible windows that `xdotool search` finds by these. */
  async find(...criteria: string[]): Promise<string[]> {
    const found = await this.run('xdotool', 'search', '--onlyvisible', ...criteria).catch(() => '')
    return found.split('\n').filter(Boolean)
  }

  /** The window that is kept above the others, if there is one. */
  async onTop(): Promise<string | undefined> {
    const listed = (await this.run('xprop', '-root', '_NET_CLIENT_LIST')).match(/0x\w+/g) ?? []
    for (const id of listed) {
      // It may have closed since it was listed.
      const state = await this.run('xprop', '-id', id, '_NET_WM_STATE', '_NET_WM_WINDOW_TYPE').catch(() => '')
      if (state.includes('STATE_ABOVE') && !state.includes('TYPE_DOCK')) return String(Number(id))
    }
    return undefined
  }

  async boxOf(window: string): Promise<Box> {
    const info = await this.run('xwininfo', '-id', window)
    const field = (name: string): number => Number(new RegExp(`${name}: +(-?\\d+)`).exec(info)?.[1])
    return {
      x: field('Absolute upper-left X'),
      y: field('Absolute upper-left Y'),
      width: field('Width'),
      height: field('Height'),
    }
  }

  /** As another app would. */
  async copy(content: string | Uint8Array, type = 'UTF8_STRING'): Promise<void> {
    const file = join(this.#folder, 'copied')
    await writeFile(file, content)
    this.#spawn('xclip', '-quiet', '-selection', 'clipboard', '-target', type, file)
    await until(async () => (await this.paste(type)) === Buffer.from(content).toString().trim())
  }

  paste(type = 'UTF8_STRING'): Promise<string> {
    return this.run('xclip', '-out', '-selection', 'clipboard', '-target', type).catch(() => '')
  }

  /** The user's own browser, with a window here. A private one would show no notifications. */
  async browse(url: string): Promise<Page> {
    const profile = await chromium.launchPersistentContext(join(this.#folder, 'profile'), {
      ...(await loopbackOptions()),
      headless: false,
      viewport: null,
      permissions: ['notifications'],
      env: { ...process.env, ...this.env, HOME: this.#folder },
    })
    const page = await profile.newPage()
    await page.goto(url)
    return page
  }

  async clickNotification(): Promise<void> {
    const bubble = await until(async () => (await this.find('--class', 'dunst'))[0])
    const { x, y, width, height } = await this.boxOf(bubble)
    await this.click(x + width / 2, y + height / 2)
    await until(async () => (await this.find('--class', 'dunst')).length === 0)
  }

  async trayIcon(): Promise<string | undefined> {
    const [panel] = await this.find('--class', 'tint2')
    const tree = await this.run('xwininfo', '-tree', '-id', panel ?? '').catch(() => '')
    // While it starts, the program shows a window of another class here, and destroys it again.
    return /(0x\w+) .*\("systray" "systray"\)/.exec(tree)?.[1]
  }

  /** Clicks the icon, and then one of the `count` items of its menu. */
  async pickFromTray(index: number, count: number): Promise<void> {
    const icon = await this.boxOf(await until(() => this.trayIcon()))
    await this.click(icon.x + icon.width / 2, icon.y + icon.height / 2)
    const menu = await until(async () => {
      const boxes = await Promise.all((await this.find('--class', 'tray_linux')).map((id) => this.boxOf(id)))
      return boxes.find(({ width }) => width > icon.width * 2)
    })
    await this.click(menu.x + menu.width / 2, menu.y + (menu.height * (index + 0.5)) / count)
  }

  /** The addresses that the default browser was given, oldest first. */
  async opened(): Promise<string[]> {
    return (await readFile(join(this.#folder, 'opened'), 'utf8')).split('\n').filter(Boolean)
  }

  async close(): Promise<void> {
    for (const child of this.#children.reverse()) {
      if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'exit')
    }
    await rm(this.#folder, { recursive: true, force: true })
  }

  async #start(): Promise<void> {
    const file = (name: string): string => join(this.#folder, name)
    for (const [name, text] of Object.entries(FILES)) await writeFile(file(name), text, { mode: 0o700 })
    await mkdir(file('applications'))
    await writeFile(
      file('applications/default-browser.desktop'),
      `[Desktop Entry]\nExec=${file('default-browser')} %u\n`,
    )
    const size = `${SCREEN.width}x${SCREEN.height}x24`
    this.env.DISPLAY = `:${await firstLine(this.#spawn('Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', size))}`
    const bus = this.#spawn('dbus-daemon', `--config-file=${file('dbus.xml')}`, '--print-address', '--nofork')
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus)
    await firstLine(this.#spawn('openbox', '--config-file', file('openbox.xml'), '--startup', 'echo ready'))
    this.#spawn('tint2', '-c', file('tint2rc'))
    this.#spawn('dunst', '-config', file('dunstrc'))
    this.#spawn('xev', '-name', 'Other app', '-geometry', '600x400+40+200')
    this.otherApp = await until(async () => (await this.find('--name', 'Other app'))[0])
    await until(() => this.run('dunstctl', 'count').catch(() => ''))
    await until(async () => (await this.find('--class', 'tint2')).length > 0)
  }

  #spawn(program: string, ...args: string[]): ChildProcess {
    const env = { ...process.env, ...this.env, HOME: this.#folder }
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'ignore'] }).on('error', console.error)
    child.stdout.resume()
    this.#children.push(child)
    return child
  }
}

async function firstLine({ stdout }: ChildProcess): Promise<string> {
  const [chunk] = (await once(stdout as Readable, 'data', { signal: AbortSignal.timeout(20_000) })) as [Buffer]
  return chunk.toString().trim()
}
