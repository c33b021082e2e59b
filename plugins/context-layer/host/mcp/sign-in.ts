// The OAuth flow. The browser comes back to a loopback port that is open for this one sign-in.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { auth, extractWWWAuthenticateParams } from '@modelcontextprotocol/sdk/client/auth.js'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { Login, type RemoteLaunch } from './login.ts'

const PATIENCE_MS = 10 * 60_000
const REQUEST_TIMEOUT_MS = 20_000
const DONE = 'Signed in. You can close this tab.\n已登录，可以关闭此页。'

/** Resolves to where the user signs in. `onSignedIn` runs before their browser hears that it has worked. */
export async function beginSignIn(
  ctx: Context,
  launch: RemoteLaunch,
  cancel: AbortSignal,
  onSignedIn: () => Promise<unknown>,
): Promise<string> {
  const fetchFn = (url: string | URL, init?: RequestInit): Promise<Response> =>
    fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) })
  // Only the server's refusal says where its metadata is, if that is not in the usual place.
  const refusal = await fetchFn(launch.url, { method: launch.type === 'sse' ? 'GET' : 'POST', redirect: 'manual' })
  await refusal.body?.cancel()
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal)
  const options = { serverUrl: launch.url, resourceMetadataUrl, scope: launch.oauth?.scope ?? scope, fetchFn }

  const signal = AbortSignal.any([cancel, AbortSignal.timeout(PATIENCE_MS)])
  const server = createServer().listen({ host: '127.0.0.1', port: 0, signal }).unref()
  await once(server, 'listening')
  const redirectUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`
  const login = new Login(ctx, launch, { redirectUrl })

  const finish = async (query: URLSearchParams): Promise<string> => {
    if (query.get('state') !== login.state() || !server.listening) throw new Error('This is not the awaited sign-in')
    server.close()
    const authorizationCode = query.get('code')
    if (!authorizationCode) throw new Error(query.get('error_description') ?? query.get('error') ?? 'No code came back')
    await auth(login, { ...options, authorizationCode })
    await onSignedIn()
    return DONE
  }
  server.on('request', ({ url = '' }, response) => {
    const headers = { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' }
    finish(new URLSearchParams(url.replace(/^[^?]*/, ''))).then(
      (text) => response.writeHead(200, headers).end(text),
      (error: unknown) => response.writeHead(400, headers).end(`Not signed in. 未能登录。\n${messageOf(error)}`),
    )
  })

  try {
    await auth(login, options)
    const url = login.authorizationUrl?.href ?? ''
    if (/^https?:/.test(url)) return url
    throw new Error('its sign-in page is not a web address')
  } catch (cause) {
    server.close()
    throw new CodedError('sign-in-failed', `The sign-in could not begin: ${messageOf(cause)}`, { cause })
  }
}
