// .NET types and methods, which reach the system without any command.
import type { Danger } from '../analysis.ts'
import { deletesTree } from '../programs/dangers.ts'
import type { Reading } from '../reading.ts'
import { setOf } from '../tables.ts'
import type { Origin, Word } from '../word.ts'

/** A cast calls a constructor, and some of those create files. */
const HARMLESS_TYPES = setOf(`string char int int32 int64 long double decimal bool byte array hashtable ordered datetime
  timespan version regex math pscustomobject void environment io.path io.file io.directory text.encoding`)
const HARMLESS_METHODS =
  setOf(`tostring tolower toupper trim trimstart trimend split join substring contains containskey
  startswith endswith indexof lastindexof padleft padright equals gettype format isnullorempty isnullorwhitespace match
  matches ismatch escape round floor ceiling min max abs adddays addhours addminutes where combine getfilename
  getextension getdirectoryname getfullpath getfolderpath getenvironmentvariable exists getfiles getdirectories
  readalltext readalllines readallbytes readlines`)

export function isHarmlessType(name: string): boolean {
  return HARMLESS_TYPES.has(plainType(name))
}

interface MethodCall {
  /** Empty unless the method is static. */
  type: string
  method: string
  target: Word
  args: Word[]
}

export function judgeMethod(
  call: MethodCall,
  reading: Reading,
): { isReadOnly: boolean; danger?: Danger; origin?: Origin } {
  const { target, args } = call
  const type = plainType(call.type)
  const method = call.method.toLowerCase()
  const first = args.slice(0, 1)
  const isFile = type === 'io.file'
  if (isFile && /^(read|open|copy|move)/.test(method)) reading.read(first)
  const written = isFile && /^(write|append|create|delete|move)/.test(method) ? reading.write(first) : undefined
  const deletes =
    method === 'deletedirectory' ||
    (method === 'delete' && (args.at(-1)?.text.toLowerCase() === '$true' || target.isTree))
  if (deletes) reading.change(type ? first : [])
  return {
    // Files have a Replace too, which overwrites another file.
    isReadOnly: HARMLESS_METHODS.has(method) || (method === 'replace' && type === 'regex'),
    danger: deletes ? deletesTree(type ? first : [target], reading) : written,
    origin: /^(download(string|data)|getstringasync)/.test(method)
      ? 'download'
      : method === 'frombase64string'
        ? 'decoded'
        : undefined,
  }
}

function plainType(name: string): string {
  return name.toLowerCase().replace(/^system\.|\[\]$/g, '')
}
