import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import type { HostSession } from './host-types.ts'

/** What the host's sandbox lets tools write. A remote caller never sets a conversation to anything wider. */
export type SandboxedPermission = 'read-only' | 'workspace-write'
export type Permission = SandboxedPermission | 'full-access'

interface PermissionPresets {
  defaultPreset: string
  set(session: HostSession, preset: string): void
}

export function permissionOf(sandboxMode: string): Permission {
  return sandboxMode === 'read-only' || sandboxMode === 'workspace-write' ? sandboxMode : 'full-access'
}

/** For kit/dsh only. Call it before making a conversation, so that none is left with the wrong rights. */
export function permissionSetter(ctx: Context, permission?: Permission): (session: HostSession) => void {
  const presets = ctx.get('permissionPresets') as (PermissionPresets & { names: string[] }) | undefined
  const name = (permission === 'full-access' ? 'danger-full-access' : permission) ?? presets?.defaultPreset ?? ''
  if (!presets?.names.includes(name))
    throw new CodedError('unsupported', `This host has no "${name}" permission preset`)
  return (session) => presets.set(session, name)
}
