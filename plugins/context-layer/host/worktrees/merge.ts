import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import { listOf, makeCommit, refuseFiltered } from './changes.ts'
import { records, succeeded, type Git } from './git.ts'

const USAGE_ERROR = 129
const UNDER_WAY = ['MERGE_HEAD', 'rebase-merge', 'rebase-apply']

/**
 * Works the merge out in the object store, and only then moves the checkout forward. So a conflict, or a change of the
 * user's that is in the way, leaves every file as it was. Resolves to the paths that changed.
 */
export async function mergeInto(git: Git, branch: string, revision = `refs/heads/${branch}`): Promise<string[]> {
  if (UNDER_WAY.some((mark) => existsSync(join(git.checkout.gitDir, mark)))) {
    throw new CodedError('in-use', 'Not merged, since a merge or a rebase is under way. Finish or abort that first')
  }
  const [head = '', tip = ''] = (await git.line('rev-parse', 'HEAD', revision, '--')).split('\n')
  const base = await git.line('merge-base', head, tip)
  if (base === tip) return []
  const merged =
    base === head ? tip : await makeCommit(git, await mergedTree(git, head, tip), [head, tip], `Merge ${branch}`)
  const paths = records(await git.run('diff-tree', '-r', '-z', '--name-only', '--no-renames', head, merged))
  await refuseFiltered(git, paths)
  await git.run('merge', '--quiet', '--ff-only', '--no-stat', '--no-autostash', '--no-overwrite-ignore', merged)
  return paths
}

async function mergedTree(git: Git, head: string, tip: string): Promise<string> {
  const outcome = await git.attempt(['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', head, tip])
  const [tree = '', ...conflicts] = records(outcome.output)
  if (outcome.code === USAGE_ERROR) throw new CodedError('unsupported', 'Merging needs git 2.38 or later')
  if (outcome.code === 1 && tree) {
    throw new CodedError('conflict', `Not merged, and nothing was changed. These files conflict: ${listOf(conflicts)}`)
  }
  succeeded(outcome)
  return tree
}
