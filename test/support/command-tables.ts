// Tables of command lines, which are only ever text for the analyser.
import type { Analyse, Danger, Place } from '../../plugins/context-layer/host/guardrails/shell/analysis.ts'

/** One line each, or several with ¦ between them. Within one, ⏎ is a line end, ´ a backtick and § a dollar sign. */
export function lines(table: string): string[] {
  const entries = table.trim().split(/\s*[\n¦]\s*/)
  return entries.map((line) => line.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('§', '$'))
}

export function failing(table: string, holds: (line: string) => boolean): string[] {
  return lines(table).filter((line) => !holds(line))
}

export function questionsFor(
  analyse: Analyse,
  place: Place,
): { dangers: (line: string) => Danger[]; isReadOnly: (line: string) => boolean } {
  return {
    dangers: (line) => analyse(line, place).commands.flatMap((command) => command.danger ?? []),
    isReadOnly: (line) => {
      const { commands, redirectsTo } = analyse(line, place)
      return commands.every((command) => command.isReadOnly) && redirectsTo.length === 0
    },
  }
}
