// Scripts for agents that work at the same time, so that their requests come in no fixed order.
import { layersOf, newsOf } from './prompt.ts'
import type { RecordedRequest, Reply, ScriptedModel, Step } from './scripted-model.ts'

export function teamCall(tool: string, given: object = {}): Step {
  return { tool: 'mcp_call', input: { tool, arguments: given } }
}

export function speakerOf(request: RecordedRequest): string {
  return /^You are ([^ ]+), in a team/.exec(layersOf(request).team ?? '')?.[1] ?? 'lead'
}

/** By agent, its reply to what it has just been told, which is empty after a tool's result alone. Undefined ends its turn. */
export function scriptTeam(model: ScriptedModel, agents: Record<string, (news: string) => Reply | undefined>): void {
  model.fallback = (request) => (agents[speakerOf(request)] ?? agents.others)?.(newsOf(request)) ?? 'Over.'
}

export function writeFile(path: string, content: string): Step {
  return { tool: 'write', input: { file_path: path, content } }
}
