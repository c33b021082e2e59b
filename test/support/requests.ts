// Tool calls for the scripted model, and what the model hears back.
import { textOf, type RecordedRequest, type Step } from './scripted-model.ts'

/** A command that asks to leave the sandbox. */
export function needsApproval(command: string, justification = 'The test needs it'): Step {
  const escalation = { sandbox_permissions: 'danger-full-access', justification }
  return { tool: 'bash', input: { command, description: 'Run a command', ...escalation } }
}

export function bash(command: string): Step {
  return { tool: 'bash', input: { command, description: 'Run a command' } }
}

export function write(path: string): Step {
  return { tool: 'write', input: { file_path: path, content: 'x' } }
}

export const delegate: Step = {
  tool: 'subagent',
  input: { description: 'Help', prompt: 'Do it', run_in_background: false },
}

export function asks(...questions: { question: string; options?: string[]; multi_select?: boolean }[]): Step {
  const asked = questions.map(({ options, ...rest }, index) => ({
    id: `q${index}`,
    ...rest,
    options: options?.map((label) => ({ label })),
  }))
  return { tool: 'ask_user_question', input: { questions: asked } }
}

/** The results of the last batch of tool calls in a request. */
export function toolResults({ body: { messages } }: RecordedRequest): string[] {
  const batch = messages.slice(messages.findLastIndex(({ tool_calls }) => tool_calls))
  return batch.filter(({ role }) => role === 'tool').map(textOf)
}

/** How many of the user's messages in a request are exactly this text. */
export function timesSaid({ body: { messages } }: RecordedRequest, text: string): number {
  return messages.filter((message) => message.role === 'user' && textOf(message) === text).length
}
