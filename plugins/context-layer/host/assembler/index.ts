import { ASSEMBLER_SERVICE, type AssemblerService } from '../../../../kit/contracts/assembler.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { addOwnSection } from '../../../../kit/dsh/node/own-section.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'
import { assistantLayers, createAssistantFiles } from './assistant.ts'
import { cliToolsLayer, dateLayer, instructionsLayer, widgetsLayer } from './layers.ts'
import { noteFor, sectionFor } from './prompt.ts'

export function startAssembler(ctx: Context, core: Core): void {
  const { assembler, paths, cliTools, settings } = core
  const layers = [...assistantLayers(paths), instructionsLayer, cliToolsLayer(cliTools), widgetsLayer, dateLayer]
  for (const layer of layers) ctx.effect(() => assembler.addLayer(layer))
  addOwnSection(ctx, {
    section: (conversationId, logged) => sectionFor(core, conversationId, logged),
    note: (step) => noteFor(core, step),
  })
  ctx.provide(ASSEMBLER_SERVICE, {
    addLayer: assembler.addLayer,
    addEntryPoint: assembler.addEntryPoint,
    assemble: async (conversationId, entryPoint) =>
      assembler.assemble(assembler.occasion(await core.situationOf(conversationId), entryPoint)),
  } satisfies AssemblerService)

  if (settings.get().cliTools) cliTools.find(settings.get().extraCliTools).catch(report)
  createAssistantFiles(paths).catch(report)
}
