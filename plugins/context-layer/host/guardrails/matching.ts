// Whether rules bear on a call. A rule that forbids needs one hit. Rules that allow must cover all of the call.
import type { Footprint, Target } from './footprint.ts'
import { matchesCommand, matchesPath, matchesWildcards, type Anchors } from './patterns.ts'
import { toolKey, type Rule } from './rule.ts'
import type { ShellCommand } from './shell/analysis.ts'

/** `mcp__github` stands for all tools of that server. */
export function namesTool(rule: Rule, { tool, aspect }: Pick<Footprint, 'tool' | 'aspect'>): boolean {
  if (rule.pattern !== undefined) return false
  if (rule.aspect) return rule.aspect === aspect
  const key = toolKey(tool)
  return matchesWildcards(rule.tool, key) || (key.startsWith('mcp__') && key.startsWith(`${rule.tool}__`))
}

export function hitsRead(rule: Rule, path: string, anchors: Anchors): boolean {
  return rule.aspect === 'read' && rule.pattern !== undefined && matchesPath(rule, path, anchors)
}

export function hits(rule: Rule, footprint: Footprint, anchors: Anchors): boolean {
  const { aspect, subject, commands, reads, writes } = footprint
  if (rule.pattern === undefined) return namesTool(rule, footprint) || (rule.aspect === 'edit' && writes.length > 0)
  if (rule.aspect === 'command') {
    const spellings = aspect === 'command' ? [subject, ...commands.flatMap((command) => command.spellings)] : []
    return spellings.some((spelling) => matchesCommand(rule, spelling))
  }
  // What may not be read may not be edited or moved either: an edit answers with lines of the file.
  const targets = rule.aspect === 'read' ? [...reads, ...writes] : writes
  return targets.flat().some((path) => matchesPath(rule, path, anchors))
}

/** With `needsRule`, reading needs a rule too. */
export function covers(allowed: Rule[], footprint: Footprint, anchors: Anchors, needsRule: boolean): boolean {
  if (allowed.some((rule) => namesTool(rule, footprint) || isExactly(rule, footprint))) return true
  const coversPath = (aspect: Rule['aspect'], target: Target): boolean =>
    allowed.some(
      (rule) => rule.aspect === aspect && (!rule.pattern || target.every((path) => matchesPath(rule, path, anchors))),
    )
  const coversCommand = (command: ShellCommand): boolean =>
    (command.isReadOnly && !needsRule) || allowed.some((rule) => allowsCommand(rule, command))
  const { aspect, commands, reads, directWrites } = footprint
  if (aspect === 'read') return reads.every((target) => coversPath('read', target))
  return (
    aspect !== undefined && commands.every(coversCommand) && directWrites.every((target) => coversPath('edit', target))
  )
}

/** As it is written: a rule for `npm test` says nothing of `sudo npm test`. */
export function allowsCommand(rule: Rule, { text }: ShellCommand): boolean {
  return rule.aspect === 'command' && rule.pattern !== undefined && matchesCommand(rule, text)
}

/** The rule spells out the whole line. */
export function isExactly(rule: Rule, { aspect, subject }: Footprint): boolean {
  return rule.aspect === 'command' && aspect === 'command' && rule.pattern === subject
}
