import { customAlphabet } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import { CachedFiles } from '../../../../kit/store/cached-files.ts'
import { unreadable } from '../../../../kit/store/file-faults.ts'
import { withFileLock } from '../../../../kit/store/file-lock.ts'
import { readText, writeText } from '../../../../kit/store/text-file.ts'
import { MAX_FACT_LENGTH } from '../../constants.ts'
import type { MemoryChange } from '../../state.ts'
import type { Paths } from '../config/paths.ts'
import { editFacts } from './fact-edits.ts'
import { asFact, keyOf, parseFacts } from './fact-file.ts'
import { Journal } from './journal.ts'
import { FactList } from './search.ts'

const MAX_FILE_BYTES = 32 * 1024 * 1024

/** Short enough to type after /memory. */
const newId = customAlphabet('abcdefghjkmnpqrstuvwxyz', 6)

export type Proposal = Pick<MemoryChange, 'conversationId' | 'project' | 'added' | 'removed' | 'by'>
type Edit = Pick<MemoryChange, 'project' | 'added' | 'removed'>

/** Throws `invalid` for a text that cannot be a fact. */
export function checkedFact(text: string): string {
  const fact = asFact(text)
  if (fact === '') throw new CodedError('invalid', 'The fact is empty')
  if (fact.length <= MAX_FACT_LENGTH) return fact
  throw new CodedError('invalid', `A fact has at most ${MAX_FACT_LENGTH} characters. Split it into several`)
}

/** The files of facts, the user's and each project's. A `project` of undefined means the user's. */
export class Memory {
  readonly journal: Journal
  readonly #paths: Paths
  readonly #onChange: () => void
  readonly #serial = new Serial()
  readonly #lists = new CachedFiles(
    MAX_FILE_BYTES,
    (content = '') => new FactList(parseFacts(content).map(({ text }) => text)),
  )

  constructor(paths: Paths, onChange: () => void) {
    this.#paths = paths
    this.#onChange = onChange
    this.journal = new Journal(paths.journal)
  }

  list(project: string | undefined): Promise<FactList> {
    const file = this.#paths.memory(project)
    return this.#lists.read(file).catch(unreadable(file))
  }

  async knows(project: string | undefined, fact: string): Promise<boolean> {
    const key = keyOf(fact)
    return (await this.list(project)).facts.some((known) => keyOf(known) === key)
  }

  /** Undefined where the file says so already. */
  async change(proposal: Proposal): Promise<MemoryChange | undefined> {
    const { project, added, removed } = proposal
    // Undoing must not take away a fact that was there before.
    const isMerged = added && removed && keyOf(added) !== keyOf(removed) && (await this.knows(project, added))
    const change: MemoryChange = {
      ...proposal,
      added: isMerged ? undefined : added,
      id: newId(),
      at: Date.now(),
      state: 'done',
      isUnseen: proposal.by === 'compaction',
    }
    // The journal goes first, so that no kill can leave a fact removed and beyond undoing.
    const isChanged = await this.#edit(change, () => this.journal.put(change)).catch(async (error: unknown) => {
      await this.journal.remove(change.id).catch(() => undefined)
      throw error
    })
    return isChanged ? change : undefined
  }

  /** Leaves the change for the user to confirm. */
  async propose(proposal: Proposal): Promise<void> {
    const isSame = ({ project, added, removed, state }: MemoryChange): boolean =>
      state === 'waiting' && project === proposal.project && added === proposal.added && removed === proposal.removed
    if ((await this.journal.all()).some(isSame)) return
    await this.journal.put({ ...proposal, id: newId(), at: Date.now(), state: 'waiting', isUnseen: true })
    this.#onChange()
  }

  /** Accepting carries out a change that waits, and undoing turns it down. */
  async review(id: string, verdict: 'accept' | 'undo'): Promise<MemoryChange> {
    const change = (await this.journal.all()).find((known) => known.id === id)
    if (!change) throw new CodedError('not-found', `There is no change "${id}"`)
    const { project, added, removed, state } = change
    if (verdict === 'accept' && state !== 'done') await this.#edit(change)
    if (verdict === 'undo' && state === 'done') await this.#edit({ project, added: removed, removed: added })
    await this.journal.put({ ...change, state: verdict === 'accept' ? 'done' : 'undone', isUnseen: false })
    this.#onChange()
    return change
  }

  #edit(edit: Edit, beforeWriting?: () => Promise<void>): Promise<boolean> {
    const file = this.#paths.memory(edit.project)
    const heading = `# ${edit.project?.replace(/\s+/g, ' ') ?? 'About the user'}\n\n`
    const read = async (): Promise<string> => (await readText(file, MAX_FILE_BYTES).catch(unreadable(file))) ?? heading
    const write = async (): Promise<boolean> => {
      const content = await read()
      const edited = editFacts(content, edit)
      if (edited === content) return false
      await beforeWriting?.()
      // An editor takes no lock, and may have saved meanwhile.
      const latest = await read()
      await writeText(file, latest === content ? edited : editFacts(latest, edit), 0o600)
      this.#onChange()
      return true
    }
    return this.#serial.run(() => withFileLock(file, write))
  }
}
