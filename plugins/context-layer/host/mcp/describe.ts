import type { Launch } from './launch.ts'

/**
 * What a server would run, for the user to judge. The values in their own files may be secrets, and those in someone
 * else's may be the very thing to object to.
 */
export function describeLaunch(launch: Launch, showsValues: boolean, envFile?: string): string {
  const word = (text: string): string => (/^[!#-~]+$/.test(text) ? text : visible(JSON.stringify(text)))
  const pairs = (values: Record<string, string>, sign: string): string[] =>
    Object.entries(values)
      .filter(([name]) => name !== 'PLUGIN_ROOT' && name !== 'PLUGIN_DATA')
      .map(([name, value]) => word(name) + sign + (showsValues ? word(value) : '…'))
  if (launch.type !== 'stdio') return [word(launch.url), ...pairs(launch.headers, ': ')].join(' ')
  const places = Object.entries({ cwd: launch.cwd, envFile }).flatMap(([name, path]) =>
    path ? `(${name}: ${word(path)})` : [],
  )
  return [...pairs(launch.env, '='), ...[launch.command, ...launch.args].map(word), ...places].join(' ')
}

/** Characters that reorder text or take no room could hide part of a command. */
function visible(text: string): string {
  return text.replace(/\p{Cf}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16) ?? ''}}`)
}
