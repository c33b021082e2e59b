import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { Feed } from '../../../../kit/chat/link/node/feed.ts'
import type { Hub } from '../../../../kit/chat/link/node/hub.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { watchFile } from '../../../../kit/store/watch-file.ts'
import { PLUGIN, RULE_LEVELS } from '../../constants.ts'
import { contextInputs, type ContextApi } from '../../protocol.ts'
import { FILES_TOPIC_PREFIX, filesTopic, pluginTopic } from '../../state.ts'
import { ASSISTANT_FILES } from '../assembler/assistant.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'
import { loadSituation, panelCalls } from './calls.ts'

export function startPanel(ctx: Context, core: Core, hub: Hub): void {
  const feed = new Feed(pluginTopic, core.state.get())
  ctx.effect(() => core.state.subscribe(() => feed.push(core.state.get())))
  ctx.effect(() => hub.serve<ContextApi>(PLUGIN, contextInputs, panelCalls(core)))
  ctx.effect(() => hub.publish(feed))
  ctx.effect(() => hub.publishOnDemand(FILES_TOPIC_PREFIX, (id, signal) => watchFilesOf(core, id, signal)))
}

/** Only for pages. The prompt and the guardrails look at the files themselves, each time. */
async function watchFilesOf(core: Core, conversationId: string, signal: AbortSignal): Promise<Feed<number, number>> {
  const { paths } = core
  const { project } = await loadSituation(core, conversationId)
  const feed = new Feed(filesTopic(conversationId), 0)
  if (signal.aborted) return feed
  const watch = (root: string, files: (string | undefined)[]): void => {
    const stop = watchFile(
      root,
      files.flatMap((file) => file ?? []),
      () => feed.push(feed.state + 1),
      report,
    )
    signal.addEventListener('abort', () => void stop().catch(report))
  }
  const [user, ...projects] = RULE_LEVELS.map((level) => paths.rules(level, project))
  const assistant = ASSISTANT_FILES.map((name) => paths.inAssistant(name))
  watch(paths.hostHome, [user, paths.memory(undefined), paths.memory(project), paths.journal, ...assistant])
  if (project) watch(project, projects)
  for (const { path, isInProject } of core.mcp?.servers.filesOf(project) ?? []) {
    const root = isInProject && project ? project : dirname(path)
    if (existsSync(root)) watch(root, [path])
  }
  return feed
}
