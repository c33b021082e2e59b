import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'

export interface Workspace {
  id: string
  title: string
  path: string
}

interface HostWorkspace extends Workspace {
  sessionIds: readonly string[]
  attachSession(sessionId: string): Promise<void>
}

interface WorkspaceRegistry {
  archivedSessionIds: readonly string[]
  list(): HostWorkspace[]
  create(path: string, title: string): Promise<HostWorkspace>
}

const registryOf = (ctx: Context): WorkspaceRegistry | undefined =>
  ctx.get('workspaceRegistry') as WorkspaceRegistry | undefined

/** For kit/dsh only. */
export function hostWorkspaces(ctx: Context): HostWorkspace[] {
  return registryOf(ctx)?.list() ?? []
}

export function listWorkspaces(ctx: Context): Workspace[] {
  return hostWorkspaces(ctx).map(({ id, title, path }) => ({ id, title, path }))
}

export function workspaceIdOf(ctx: Context, conversationId: string): string | undefined {
  return hostWorkspaces(ctx).find(({ sessionIds }) => sessionIds.includes(conversationId))?.id
}

/** Adds the folder to the host's sidebar, unless it is there. Resolves to the workspace's id. */
export async function ensureWorkspace(ctx: Context, path: string, title: string): Promise<string> {
  const registry = registryOf(ctx)
  if (!registry) throw new CodedError('unsupported', 'This host has no workspaces')
  return (registry.list().find((known) => known.path === path) ?? (await registry.create(path, title))).id
}

/** Archived conversations cannot be opened in the host's page. */
export function archivedConversations(ctx: Context): readonly string[] {
  return registryOf(ctx)?.archivedSessionIds ?? []
}

/** Calls `listener` when a workspace, or what it holds, has changed. */
export function onWorkspacesChange(ctx: Context, listener: () => void): void {
  ctx.on('domain/changed', ({ domain }: { domain: string }) => {
    // The registry takes the change in after it is announced.
    if (domain === 'workspace') setImmediate(listener)
  })
}
