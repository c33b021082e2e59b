import type { Context } from '../../../../kit/dsh/context.ts'
import { onCompaction } from '../../../../kit/dsh/node/compactions.ts'
import { MEMORY_SCOPES } from '../../constants.ts'
import type { MemoryScope } from '../../state.ts'
import type { OwnLayer, OwnOccasion } from '../assembler/assembler.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'
import { extractFacts } from './extraction.ts'
import { indexLine, indexOf } from './fact-index.ts'
import { addMemoryTools } from './tools.ts'

export function startMemory(ctx: Context, core: Core): void {
  for (const scope of MEMORY_SCOPES) ctx.effect(() => core.assembler.addLayer(factsLayer(core, scope)))
  addMemoryTools(ctx, core)
  onCompaction(ctx, (compaction) => {
    extractFacts(core, compaction).catch((error: unknown) => core.lifetime.aborted || report(error))
  })
}

function factsLayer({ memory, paths }: Core, scope: MemoryScope): OwnLayer {
  const factsOf = async (which: MemoryScope, { project, entryPoint }: OwnOccasion): Promise<string[]> => {
    if (which === 'user') return (await memory.list(undefined)).facts
    return project && entryPoint.worksOnProject ? (await memory.list(project)).facts : []
  }
  const other = scope === 'user' ? 'project' : 'user'
  return {
    name: `${scope}-facts`,
    setting: 'memory',
    source: ({ project }) => paths.memory(scope === 'user' ? undefined : project),
    text: async (occasion) => {
      // A broken file is the fault of its own layer only.
      const others = await factsOf(other, occasion).catch(() => [])
      return indexOf(scope, await factsOf(scope, occasion), others)
    },
    isUnordered: true,
    // Most lines that leave the index have only been crowded out by newer ones.
    isRetracted: async (line, occasion) => line.startsWith('- ') && !linesOf(await factsOf(scope, occasion)).has(line),
  }
}

const knownLines = new WeakMap<string[], Set<string>>()

function linesOf(facts: string[]): Set<string> {
  const lines = knownLines.get(facts) ?? new Set(facts.map(indexLine))
  knownLines.set(facts, lines)
  return lines
}
