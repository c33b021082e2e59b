import jsTokens from 'js-tokens'

/** The ways from a script to the process, and from there to the disk and the network. */
const WAYS_OUT = new Set([
  ...['import', 'require', 'process', 'module', 'globalThis', 'global', 'fetch', 'WebSocket'],
  ...['eval', 'Function', 'constructor', 'Reflect', 'WebAssembly'],
])

/**
 * Whether a script, by its text, does nothing but call the tools that it is given. On the `code` preset even leaving
 * plan mode takes a script, so they cannot all be refused. Strings and comments do not count.
 */
export function usesOnlyTools(code: string): boolean {
  for (const { type, value } of jsTokens(code)) {
    if (type === 'IdentifierName' && (WAYS_OUT.has(value) || value.includes('\\'))) return false
  }
  return true
}
