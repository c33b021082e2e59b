// The host's one list of skills, which both the model and its page read.
import { isObject } from '../../base/json.ts'
import type { Cleanup, Context } from '../context.ts'
import { agentOf } from './agents.ts'
import type { HostAgent } from './host-types.ts'
import { callIn, logFolder } from './logs.ts'

export interface OfferedSkill {
  name: string
  description: string
  whenToUse?: string
  folder: string
  file: string
  isForModel: boolean
  isForUser: boolean
  /** Decides between skills of one name, as it does among the host's own. */
  reach: 'project' | 'installed' | 'user'
  readBody: () => Promise<string>
}

export interface HostSkill {
  name: string
  description: string
  source: string
  invocation: { modelInvocable: boolean; userInvocable: boolean }
  resourceBase?: { path?: string }
}

interface Skills {
  registerProvider(create: (control: { invalidate: () => void }) => object): Cleanup
  list(options: object): Promise<HostSkill[]>
}

const PROVIDER = 'sidekick'
const RANKS = { project: 220, installed: 520, user: 540 }
const skillsOf = (ctx: Context): Skills | undefined => ctx.get('skills') as Skills | undefined

/** The host keeps what `offer` gave until the returned function is called. */
export function provideSkills(
  ctx: Context,
  offer: (workspace: string | undefined, conversationId: string | undefined) => Promise<OfferedSkill[]>,
): () => void {
  let outdated = (): void => undefined
  const provider = {
    name: PROVIDER,
    list: async ({ cwd, scope }: { cwd?: string; scope?: Partial<HostAgent> }) =>
      (await offer(cwd, scope?.id)).map((skill) => ({ ...summaryOf(skill), rank: RANKS[skill.reach], locator: skill })),
    get: async ({ locator }: { locator: OfferedSkill }) => ({
      ...summaryOf(locator),
      content: await locator.readBody(),
    }),
  }
  const create = ({ invalidate }: { invalidate: () => void }): object => {
    outdated = invalidate
    return provider
  }
  ctx.effect(() => skillsOf(ctx)?.registerProvider(create) ?? (() => undefined))
  return () => outdated()
}

function summaryOf({ name, description, whenToUse, folder, file, isForModel, isForUser }: OfferedSkill): object {
  return {
    ...{ name, description, path: file, source: PROVIDER, provider: PROVIDER, ...(whenToUse && { whenToUse }) },
    invocation: { modelInvocable: isForModel, userInvocable: isForUser },
    resourceBase: { kind: 'directory', path: folder },
  }
}

/** For kit/dsh only. */
export async function hostSkills(ctx: Context, agent: HostAgent): Promise<HostSkill[]> {
  return (await skillsOf(ctx)?.list({ cwd: agent.session.header.cwd, scope: agent })) ?? []
}

/** Of whichever provider. A skill is loaded once the model or the user has called it up in this conversation. */
export async function skillFolders(
  ctx: Context,
  conversationId: string,
  which: 'all' | 'loaded',
): Promise<{ name: string; folder: string }[]> {
  const agent = agentOf(ctx, conversationId)
  const loaded = loadedIn(agent.session)
  if (which === 'loaded' && loaded.length === 0) return []
  const isLoaded = ({ name, invocation }: HostSkill): boolean =>
    loaded.some((call) => call.name === name && (call.isByUser || invocation.modelInvocable))
  return (await hostSkills(ctx, agent))
    .filter((skill) => which === 'all' || isLoaded(skill))
    .flatMap(({ name, resourceBase: { path: folder } = {} }) => (folder ? [{ name, folder }] : []))
}

const loadedIn = logFolder<{ name: unknown; isByUser?: true }[]>([], (names, event) => {
  const { type, data } = event
  if (type === 'user/message' && data.source.kind === 'skill-invocation')
    return [...names, { name: data.source.name, isByUser: true }]
  const call = callIn(event)
  const input = call?.name === 'skill' && call.input()
  return isObject(input) ? [...names, { name: input.name }] : names
})
