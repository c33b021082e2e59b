import { reportFaults } from '../../../../kit/contracts/host-plugin.ts'
import { TOOLBOX_SERVICE, type ToolboxService } from '../../../../kit/contracts/toolbox.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { McpToolBridge } from '../../../../kit/dsh/node/mcp-tools.ts'
import type { Core } from '../core.ts'
import { serverIndex } from './deferral.ts'
import { dispatcherFor } from './dispatcher.ts'
import { Mcp } from './mcp.ts'
import { addSearchTool } from './search-tool.ts'

export function startMcp(ctx: Context, core: Core): void {
  const mcp = new Mcp(core, new McpToolBridge(ctx))
  addSearchTool(ctx, core, mcp)
  mcp.bridge.start(dispatcherFor(core, mcp))
  ctx.effect(() =>
    core.assembler.addLayer({
      name: 'mcp-servers',
      isUnordered: true,
      source: () => core.paths.servers,
      text: async (occasion) => serverIndex((await mcp.offers(occasion)).filter(({ toolset }) => !toolset?.isUnlisted)),
    }),
  )
  ctx.provide(TOOLBOX_SERVICE, {
    add: (toolset) => {
      mcp.toolsets.add(toolset)
      return () => void mcp.toolsets.delete(toolset)
    },
  } satisfies ToolboxService)
  reportFaults(ctx, async () => {
    const { faults } = await mcp.servers.list(
      { workspace: undefined, project: undefined, packages: [], skills: [] },
      true,
    )
    return { 'MCP servers': faults.length > 0 ? 'a list of them cannot be read; /mcp says why' : undefined }
  })
  ctx.effect(() => core.state.subscribe(mcp.pool.prune))
  ctx.effect(() => {
    core.mcp = mcp
    core.packages.beforeDelete = (folder) => mcp.pool.vacate(folder)
    return () => {
      core.mcp = undefined
      return mcp.pool.close()
    }
  })
}
