// The host's own published packages, from beside the program that was started.
import { createRequire } from 'node:module'
import { basename } from 'node:path'
import { pathToFileURL } from 'node:url'

const require = createRequire(process.argv[1])

export const load = (name) => import(pathToFileURL(require.resolve(`@deepseek-ai/${name}`)))

export const [agents, llm, scopes, sessions, prompts] = await Promise.all(
  ['dsh-agent', 'dsh-llm', 'dsh-scope', 'dsh-session', 'dsh-system-prompt'].map(load),
)

/** Takes on what has changed since 0.2.0, all at once. See later-shapes.js. */
export const IS_LATER = basename(process.argv[1]) === 'later.js'

export const IS_0_1_5 = sessions.SESSION_FORMAT_VERSION === 3
