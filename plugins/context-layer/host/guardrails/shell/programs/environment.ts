import type { Word } from '../word.ts'

const HARMLESS_SETTING = /^((LANG|LC_[A-Z]+|TZ|TERM|COLUMNS|CI|(NO|FORCE)_COLOR|CLICOLOR)=|(GIT_)?PAGER=(cat)?$|IFS=)/
const STEERS_PROGRAMS =
  /^(_|IFS|HOME|ENV|SHELL|PS\d|path|auto_resume|histchars|(OLD)?PWD|(S?RANDOM|OPTIND|SECONDS))$|^(BASH|LD_|DYLD_|GIT_|XDG_|LESS|HIST|PYTHON|NODE_|npm_|PROMPT|POSIXLY)|PATH$|PAGER|EDITOR|CONFIG|OPT(ION)?S|IGNORE/

/** Whether `NAME=value` in a program's environment only changes how its output looks. */
export function isHarmlessSetting(setting: Word): boolean {
  return HARMLESS_SETTING.test(setting.value)
}

/** Whether a shell variable can be set without changing what later commands do. It may already be exported. */
export function isPlainVariable(name: string): boolean {
  return /^\w+$/.test(name) && !STEERS_PROGRAMS.test(name)
}
