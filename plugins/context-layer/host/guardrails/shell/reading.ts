import type { Danger, Dialect, Place, ShellCommand } from './analysis.ts'
import { danger, dangerIf, worst } from './danger.ts'
import { isDisk, isStream, isSystemFile, isVital, resolvePath } from './paths.ts'
import { Variables } from './variables.ts'
import { hasGap, type Stream, type Word } from './word.ts'

/** `cmd` is only met inside another dialect. */
export type Language = Dialect | 'cmd'
export type Reader = (script: string, reading: Reading, input: Stream) => Stream

const MAX_DEPTH = 200
/** In characters, over the line, the scripts inside it and what its words expand to. */
const MAX_WORK = 8_000_000
const MAX_PATH = 1024

/** The state of one pass over a command line, and what it has found. Throws a RangeError at a limit. */
export class Reading {
  readonly commands: ShellCommand[] = []
  readonly reads = new Set<string>()
  readonly writes = new Set<string>()
  readonly redirectsTo = new Set<string>()
  /** Files that the line itself has downloaded. */
  readonly downloads = new Set<string>()
  /** The functions whose bodies are being read. */
  readonly functions: string[] = []
  variables = new Variables()
  place: Place
  /** Where `cd -` and `popd` lead. */
  earlierPlaces: Place[] = []
  /** How many more times a loop's body may be read again for another value. */
  spareRounds = 64
  readonly #readers: Record<Language, Reader>
  /** A project may live in a system folder, as /etc/nixos does. */
  readonly #systemProject: string | undefined
  #depth = 0
  #work = 0

  constructor(place: Place, readers: Record<Language, Reader>) {
    this.place = place
    this.#readers = readers
    this.#systemProject = isSystemFile(place.cwd) ? `${place.cwd}/` : undefined
  }

  script(language: Language, script: string, input: Stream = {}): Stream {
    this.spend(script.length)
    return this.deeper(() => this.#readers[language](script, this, input))
  }

  spend(characters: number): void {
    if ((this.#work += characters) > MAX_WORK) throw new RangeError('The command line is too long.')
  }

  deeper<Result>(read: () => Result): Result {
    if (++this.#depth > MAX_DEPTH) throw new RangeError('The command line nests too deep.')
    const result = read()
    this.#depth--
    return result
  }

  /** Reads a part whose change of folder does not outlast it. */
  subshell<Result>(read: () => Result): Result {
    const { place, earlierPlaces } = this
    this.earlierPlaces = []
    const result = this.variables.branch(read)
    Object.assign(this, { place, earlierPlaces })
    return result
  }

  /** Records something that is not a program and is not known to be harmless. */
  doubt(text: string, found?: Danger): void {
    this.spend(text.length)
    this.commands.push({ text, spellings: [text], isReadOnly: false, ...(found && { danger: found }) })
  }

  changeFolder(folder: Word): void {
    this.earlierPlaces.push(this.place)
    this.place = { ...this.place, cwd: resolvePath(folder.value.slice(0, MAX_PATH), this.place).slice(0, MAX_PATH) }
  }

  /** Leaves out words that cannot be paths, and those whose file name is not known. */
  pathsOf(words: Word[]): string[] {
    this.spend(words.length * this.place.cwd.length)
    return words
      .filter(({ value }) => value !== '' && value !== '-' && value.length <= MAX_PATH && !isStream(value))
      .filter((word) => !/\n|:\/\//.test(word.value) && !(hasGap(word) && /[$`][^/\\]*$|[)`]$/.test(word.value)))
      .map((word) => resolvePath(word.value, this.place))
  }

  hasVital(words: Word[]): boolean {
    return this.pathsOf(words).some((path) => isVital(path, this.place))
  }

  read(words: Word[]): void {
    for (const path of this.pathsOf(words)) this.reads.add(path)
  }

  /** Records files whose content is replaced, and gives the danger in that. */
  write(words: Word[]): Danger | undefined {
    return worst([this.change(words), this.pathsOf(words).some(isDisk) ? danger('disk-write', true) : undefined])
  }

  /** Records files that are made, moved, deleted or given other attributes, and gives the danger in that. */
  change(words: Word[]): Danger | undefined {
    const paths = this.pathsOf(words)
    for (const path of paths) this.writes.add(path)
    const project = this.#systemProject
    return dangerIf(
      paths.some((path) => isSystemFile(path) && !(project && path.startsWith(project))),
      'system-files',
    )
  }

  redirect(target: Word, output: Stream): void {
    if (target.certainty === 'exact' && isStream(target.value)) return
    const [path] = this.pathsOf([target])
    this.redirectsTo.add(path === undefined || hasGap(target) ? target.text : path)
    if (path && output.origin === 'download') this.downloads.add(path)
    const found = this.write([target])
    if (found) this.doubt(`> ${target.text}`, found)
  }
}
