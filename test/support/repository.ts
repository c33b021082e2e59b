import { run } from './run.ts'

/** The user's own git. */
export function git(folder: string, ...args: string[]): Promise<string> {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false']
  return run('git', [...identity, ...args], { cwd: folder })
}

export async function commitAll(folder: string, message = 'A commit'): Promise<void> {
  await git(folder, 'add', '--all')
  await git(folder, 'commit', '--quiet', '--message', message)
}
