// From what the user typed to how it is fetched. Nothing here looks at the disk or the network.
import { basename, dirname, isAbsolute } from 'node:path'
import { unescape } from 'node:querystring'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { userPath } from '../../../../../kit/store/user-path.ts'
import { requireSecure } from '../secure-url.ts'

export interface GitPlan {
  type: 'git'
  url: string
  ref?: string
  /** A ref and then a folder, as in a GitHub URL. Only the repository knows where the ref ends. */
  refAndFolder?: string[]
  /** The one skill that is wanted, by its name. */
  skill?: string
}

/** `name` is that of a skill which lies at the top of the source, with no folder of its own. */
export type Plan = { name: string } & (
  | { type: 'folder'; path: string }
  | { type: 'archive'; format: 'zip' | 'tar'; from: string | URL }
  | { type: 'skill-file'; url: URL }
  | GitPlan
)

const ARCHIVE = /\.(zip|tar|tgz|tar\.gz)$/i
const MARKER = /^(skill\.md|plugin\.json)$/i

export function planOf(source: string): Plan {
  // Windows puts quotes around a copied path.
  const text = source.trim().replace(/^"(.*)"$/, '$1')
  if (isAbsolute(text) || /^~($|[\\/])/.test(text)) return localPlan(userPath(text))
  if (/^\w[\w.-]*@\w[\w.-]*:[^\s-]\S*$/.test(text)) return gitPlan(text)
  const url = URL.parse(text.replace(/^git\+/, '').replace(/^(?=(www\.)?(github\.com|skills\.sh)\/)/i, 'https://'))
  if (url?.protocol === 'file:' || (url?.protocol === 'ssh:' && /^[\w[]/.test(url.username || url.hostname))) {
    return gitPlan(url.href)
  }
  if (!url?.hostname) throw new CodedError('invalid', `"${text}" is not an absolute path, a URL or a git address`)
  requireSecure(url)
  return webPlan(url)
}

function localPlan(path: string): Plan {
  if (ARCHIVE.test(path)) return archivePlan(path, basename(path))
  const folder = MARKER.test(basename(path)) ? dirname(path) : path
  return { type: 'folder', path: folder, name: basename(folder) }
}

function webPlan(url: URL): Plan {
  const host = url.hostname.replace(/^www\./, '')
  const parts = url.pathname
    .split('/')
    .filter(Boolean)
    .map((part) => unescape(part))
  const [owner, repository, ...rest] = parts
  const file = parts.at(-1) ?? ''
  if (ARCHIVE.test(file)) return archivePlan(url, file)
  const github = (): Plan & GitPlan => {
    if (!owner || !repository) throw new CodedError('invalid', `The link must name a repository: ${host}/owner/name`)
    const path = [owner, repository.replace(/\.git$/, '')].map(encodeURIComponent).join('/')
    return gitPlan(`https://github.com/${path}.git`)
  }
  if (host === 'skills.sh') return { ...github(), skill: rest[0] }
  // A skill's scripts lie beside its file, so the whole folder is fetched. A token in the query opens only the file.
  if (host === 'raw.githubusercontent.com' && !url.searchParams.has('token')) return inFolder(github(), rest)
  if (host === 'github.com' && /^(tree|blob|raw)$/.test(rest[0] ?? '')) return inFolder(github(), rest.slice(1))
  if (/^skill\.md$/i.test(file)) return { type: 'skill-file', url, name: parts.at(-2) ?? host }
  url.search = ''
  // On a repository's page, GitHub's own anchor names no branch.
  if (host === 'github.com' && url.hash.startsWith('#readme')) url.hash = ''
  return gitPlan(url.href)
}

function archivePlan(from: string | URL, file: string): Plan {
  return { type: 'archive', format: /\.zip$/i.test(file) ? 'zip' : 'tar', from, name: file.replace(ARCHIVE, '') }
}

function gitPlan(address: string): Plan & GitPlan {
  const [url = '', fragment] = address.split('#')
  const name = url.replace(/(\/?\.git)?\/*$/, '').replace(/.*[/:]/, '')
  return { type: 'git', url, name, ...(fragment && { ref: unescape(fragment) }) }
}

function inFolder(plan: Plan & GitPlan, parts: string[]): Plan {
  const path = parts.join('/').replace(/^refs\/(heads|tags)\//, '')
  const refAndFolder = path.split('/')
  if (MARKER.test(refAndFolder.at(-1) ?? '')) refAndFolder.pop()
  return { ...plan, refAndFolder }
}
