// One remote server's OAuth client and tokens, kept in the host's credential store.
import type { OAuthClientProvider } from '@modelcontextprotocol/sdk/client/auth.js'
import type {
  OAuthClientInformationMixed,
  OAuthClientMetadata,
  OAuthTokens,
} from '@modelcontextprotocol/sdk/shared/auth.js'
import { nanoid } from 'nanoid'
import { isObject, tryParseJson } from '../../../../kit/base/json.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { readSecret, writeSecret } from '../../../../kit/dsh/node/secrets.ts'
import { CLIENT_INFO } from '../../constants.ts'
import { hashOf } from '../config/paths.ts'
import type { Launch } from './launch.ts'

export type RemoteLaunch = Exclude<Launch, { type: 'stdio' }>

interface Kept {
  redirectUrl: string
  client?: OAuthClientInformationMixed
  tokens?: OAuthTokens
}

const secretName = (url: string): string => `SIDEKICK_MCP_${hashOf(url).slice(0, 16).toUpperCase()}`

export class Login implements OAuthClientProvider {
  /** Where the user is to go, once the SDK has found that they must. */
  authorizationUrl: URL | undefined
  readonly #ctx: Context
  readonly #launch: RemoteLaunch
  readonly #kept: Kept
  readonly #state = nanoid()
  #verifier = ''

  /** Undefined unless the user has signed in, so that a mere connection registers no client anywhere. */
  static async kept(ctx: Context, launch: RemoteLaunch): Promise<Login | undefined> {
    const kept = await keptFor(ctx, launch.url)
    return kept?.tokens && new Login(ctx, launch, kept)
  }

  static signOut(ctx: Context, { url }: RemoteLaunch): Promise<void> {
    return writeSecret(ctx, secretName(url), undefined)
  }

  constructor(ctx: Context, launch: RemoteLaunch, kept: Kept) {
    this.#ctx = ctx
    this.#launch = launch
    this.#kept = kept
  }

  get redirectUrl(): string {
    return this.#kept.redirectUrl
  }

  get clientMetadata(): OAuthClientMetadata {
    return {
      client_name: CLIENT_INFO.name,
      redirect_uris: [this.redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
      scope: this.#launch.oauth?.scope,
    }
  }

  state(): string {
    return this.#state
  }

  clientInformation(): OAuthClientInformationMixed | undefined {
    const { clientId, clientSecret } = this.#launch.oauth ?? {}
    return this.#kept.client ?? (clientId ? { client_id: clientId, client_secret: clientSecret } : undefined)
  }

  saveClientInformation(client: OAuthClientInformationMixed): void {
    this.#kept.client = client
  }

  /** From the store each time, since another host on this home may have refreshed them. */
  async tokens(): Promise<OAuthTokens | undefined> {
    return this.#kept.tokens && (await keptFor(this.#ctx, this.#launch.url))?.tokens
  }

  saveTokens(tokens: OAuthTokens): Promise<void> {
    this.#kept.tokens = tokens
    return writeSecret(this.#ctx, secretName(this.#launch.url), JSON.stringify(this.#kept))
  }

  async invalidateCredentials(): Promise<void> {
    if (this.#kept.tokens) await Login.signOut(this.#ctx, this.#launch)
    this.#kept.tokens = undefined
  }

  redirectToAuthorization(url: URL): void {
    this.authorizationUrl = url
  }

  saveCodeVerifier(verifier: string): void {
    this.#verifier = verifier
  }

  codeVerifier(): string {
    return this.#verifier
  }
}

async function keptFor(ctx: Context, url: string): Promise<Kept | undefined> {
  const kept = tryParseJson((await readSecret(ctx, secretName(url))) ?? '')
  return isObject(kept) ? (kept as unknown as Kept) : undefined
}
