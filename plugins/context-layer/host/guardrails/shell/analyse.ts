import type { Dialect, Place, ShellAnalysis } from './analysis.ts'
import { readBash } from './bash/script.ts'
import { readCmd } from './cmd.ts'
import { danger } from './danger.ts'
import { readPowerShell } from './powershell/script.ts'
import { Reading } from './reading.ts'

const MAX_LINE = 1_000_000
const READERS = { bash: readBash, powershell: readPowerShell, cmd: readCmd }

export function analyse(dialect: Dialect, line: string, place: Place): ShellAnalysis {
  const reading = new Reading(place, READERS)
  const { commands, reads, writes, redirectsTo } = reading
  if (line.length > MAX_LINE || !readsWhole(reading, dialect, line)) {
    commands.push({ text: line, spellings: [line], isReadOnly: false, danger: danger('unreadable') })
  }
  return { commands, reads: [...reads], writes: [...writes], redirectsTo: [...redirectsTo] }
}

function readsWhole(reading: Reading, dialect: Dialect, line: string): boolean {
  try {
    reading.script(dialect, line)
    return true
  } catch {
    // A limit was reached. What was found before it still counts.
    return false
  }
}
