import type { IncomingMessage } from 'node:http'
import { isLoopback } from '../../access/loopback.ts'
import type { Context } from '../context.ts'

type Request = Pick<IncomingMessage, 'headers'>

type Admission = { rejection: unknown } | { peer?: { principal?: { kind: string } } }

/** Hosts with a login offer one of these two. */
interface Connection {
  admit?: (request: Request) => Admission | Promise<Admission>
  requestRejection?: (request: Request) => unknown
}

/** Whether a request may reach one of our routes: exactly when it could reach all of the host's own API. */
export async function isAdmitted(ctx: Context, request: Request): Promise<boolean> {
  const connection = ctx.get('connection') as Connection | undefined
  if (!connection) return false
  if (connection.admit) return isOwner(await connection.admit(request))
  if (connection.requestRejection) return !(await connection.requestRejection(request))
  const trustedHosts = (ctx.get('webRuntime') as { trustedHosts?: string[] } | undefined)?.trustedHosts ?? []
  return isFromHostPage(request, trustedHosts)
}

/** A host may also let in a guest, to one shared conversation. Our routes reach everything. */
function isOwner(admission: Admission): boolean {
  return !('rejection' in admission) && (admission.peer?.principal?.kind ?? 'owner') === 'owner'
}

export function guardOf(ctx: Context): string {
  const connection = ctx.get('connection') as Connection | undefined
  return (['admit', 'requestRejection'] as const).find((method) => connection?.[method]) ?? 'Host and Origin'
}

/** The Host header stops DNS rebinding; the other two stop other sites. A trusted host with no port has every port. */
function isFromHostPage({ headers }: Request, trustedHosts: string[]): boolean {
  const target = URL.parse(`http://${headers.host ?? ''}`)
  if (!target || headers['sec-fetch-site'] === 'cross-site') return false
  if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== target.host) return false
  const { hostname, port } = target
  return (
    isLoopback(hostname) ||
    trustedHosts.some((host) => [hostname, `${hostname}:${port || 80}`].includes(host.toLowerCase()))
  )
}
