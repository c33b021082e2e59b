// What a command line would do, as far as its text shows.

export type Dialect = 'bash' | 'powershell'

export type DangerKind =
  | 'recursive-delete'
  | 'git-history'
  | 'git-discard'
  | 'disk-write'
  | 'download-to-shell'
  | 'permissions'
  | 'system-files'
  | 'power'
  | 'fork-bomb'
  | 'kill-all'
  | 'data-store'
  | 'unreadable'

export interface Danger {
  kind: DangerKind
  /** It would wreck the machine or the user's home, so it is stopped even under full access. */
  isCatastrophic: boolean
}

/** One program that would run. */
export interface ShellCommand {
  /** Its words as written, unquoted and one space apart, with wrappers and assignments but no redirections. */
  text: string
  /** `text`, and each plainer way to write it: `sudo /usr/bin/git -C app push` is also `git push`. */
  spellings: string[]
  /** Known to change nothing, apart from what its redirections do. */
  isReadOnly: boolean
  danger?: Danger
}

/** Paths are absolute, and may hold wildcards. */
export interface ShellAnalysis {
  commands: ShellCommand[]
  /** Files and folders whose content it may read. */
  reads: string[]
  /** Files and folders that it is known to create, change, move or delete, by redirection too. */
  writes: string[]
  /** Where output is redirected into a file. A target that only the running shell knows is given as written. */
  redirectsTo: string[]
}

/** Absolute paths. */
export interface Place {
  cwd: string
  home: string
}

/** Pure, and never throws. */
export type Analyse = (line: string, place: Place) => ShellAnalysis
