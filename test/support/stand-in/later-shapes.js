// Changes since 0.2.0 to services that are published only up to there, as subclasses by the name of their package.
import { prompts } from './packages.js'

export const laterShapes = {
  // core/tools/src/index.ts @74cf97c2, and executor.ts @83b04dd1
  'dsh-tools': (ToolRuntime) =>
    class extends ToolRuntime {
      schemas = undefined

      setRoot() {
        throw new Error('Only the host sets the root of its tools')
      }

      getAll(scope) {
        return super.schemas(scope).map(({ name }) => this.get(name, scope))
      }

      async execute({ calls, agent, signal }) {
        const results = []
        for (const { id: callId, name, arguments: input } of calls) {
          results.push({
            callId,
            result: await super.execute({ callId, name, arguments: JSON.parse(input), agent, signal }),
          })
        }
        return { results, additionalContexts: results.flatMap(({ result }) => result.additionalContexts ?? []) }
      }

      // These two are for the stand-in's loop.
      settle(agent) {
        return super.schemas(agent)
      }

      executeOne(call) {
        return super.execute(call)
      }
    },

  // Hooks get no tools, and each section has an order: core/system-prompt/src/index.ts @74cf97c2
  'dsh-system-prompt': () =>
    class extends prompts.SystemPrompt {
      constructor(ctx, config) {
        super(ctx, config)
        ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
          const { sections, contexts, variables } = await next()
          return { sections: sections.map((section, order) => ({ ...section, order })), contexts, variables }
        })
      }

      async assemble(context) {
        return { ...(await super.assemble(context)), tools: this.ctx.get('tools').settle(context.scope) }
      }
    },
}
