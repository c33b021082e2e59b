import { setTimeout as sleep } from 'node:timers/promises'
import { HOTKEY, procFile, ResidentShell, statOf } from '../test/support/desktop-shell.ts'
import { Desktop } from '../test/support/desktop.ts'
import { Rig } from '../test/support/rig.ts'
import type { RecordedRequest } from '../test/support/scripted-model.ts'
import { median, type Row } from './report.ts'

const PRESSES = 20
const BETWEEN_PRESSES_MS = 500
const SETTLE_MS = 10_000
const IDLE_MS = 20_000
/** /proc counts CPU time in hundredths of a second. */
const TICK_MS = 10

const atMost = (name: string, unit: Row['unit'], ours: number, limit: number, baseline?: number): Row => ({
  name,
  unit,
  ours,
  baseline,
  target: { text: `≤ ${limit} ${unit}`, met: ours <= limit },
})

export async function measureAssistant(): Promise<Row[]> {
  const desktop = await Desktop.start()
  try {
    const rig = await Rig.start({ env: desktop.env })
    return await measure(rig, desktop).finally(() => rig.close())
  } finally {
    await desktop.close()
  }
}

async function measure(rig: Rig, desktop: Desktop): Promise<Row[]> {
  const shell = new ResidentShell(rig.host, desktop)
  await rig.setAssistant({ resident: true })
  await shell.reaches('running')
  await sleep(SETTLE_MS)

  const delays: number[] = []
  while (delays.length < PRESSES) {
    let pressedAt = NaN
    // One xdotool reads the clock and then presses, so that its own start is not counted.
    const press = async (): Promise<void> => {
      pressedAt = Number(
        await desktop.run('xdotool', 'exec', '--args', '2', '--sync', 'date', '+%s%3N', 'key', '--delay', '0', HOTKEY),
      )
      // Asking the host how far it is would take processor time from what is measured.
      await sleep(BETWEEN_PRESSES_MS)
    }
    delays.push((await shell.open(press)) - pressedAt)
    await shell.hide()
    await sleep(BETWEEN_PRESSES_MS)
  }

  await shell.open()
  await desktop.type('Hello')
  const ours = await rig.model.requestAfter(() => desktop.press('Return'))
  await shell.hide()
  await sleep(SETTLE_MS)
  const { megabytes, own, percent } = await measureIdle(shell)

  await rig.setAssistant({ resident: false })
  await shell.reaches('off')
  const id = await rig.newConversation()
  const standard = await rig.model.requestAfter(() => rig.send(id, 'Hello'))
  return [
    atMost(`Hotkey to painted and focused, median of ${PRESSES}`, 'ms', median(delays), 100),
    { name: 'The slowest of those', unit: 'ms', ours: Math.max(...delays) },
    atMost('First model request', 'KB', kilobytesOf(ours), 3, kilobytesOf(standard)),
    atMost('Resident and idle, memory (PSS)', 'MB', megabytes, 260),
    { name: 'Of that, not mapped from files', unit: 'MB', ours: own },
    atMost('Resident and idle, of one core', '%', percent, 1),
    atMost('Not resident', 'processes', (await shell.processes()).length, 0),
  ]
}

async function measureIdle(shell: ResidentShell): Promise<Record<'megabytes' | 'own' | 'percent', number>> {
  const processes = await shell.processes()
  const total = async (of: (pid: number) => Promise<number>): Promise<number> =>
    (await Promise.all(processes.map(({ pid }) => of(pid)))).reduce((sum, value) => sum + value, 0)
  const ticksOf = async (pid: number): Promise<number> => {
    const [user = 0, system = 0] = (await statOf(pid)).slice(11)
    return user + system
  }
  const before = await total(ticksOf)
  await sleep(IDLE_MS)
  const percent = (((await total(ticksOf)) - before) * TICK_MS * 100) / IDLE_MS
  const memory = async (pattern: RegExp): Promise<number> =>
    (await total(async (pid) => Number(pattern.exec(await procFile(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024
  const megabytes = await memory(/^Pss: +(\d+)/m)
  return { megabytes, own: megabytes - (await memory(/^Pss_File: +(\d+)/m)), percent }
}

function kilobytesOf({ body }: RecordedRequest): number {
  return Buffer.byteLength(JSON.stringify(body)) / 1000
}
