import { callGateway, signIn, type Connection } from './newer-wire.ts'

/** A signed-in caller of one running host, of either generation. */
export class HostClient implements Connection {
  readonly url: string
  /** What a request needs to get in. */
  readonly headers: Record<string, string>
  #hasGateway: boolean | undefined

  static async at(launchUrl: string): Promise<HostClient> {
    return new HostClient(new URL(launchUrl).origin, await signIn(launchUrl))
  }

  private constructor(url: string, cookie: string | undefined) {
    this.url = url
    this.headers = cookie ? { cookie } : {}
  }

  /** A GET, or with a body a POST of JSON. */
  fetch(path: string, body?: object): Promise<Response> {
    const headers = { ...this.headers, ...(body && { 'content-type': 'application/json' }) }
    const post = body && { method: 'POST', body: JSON.stringify(body) }
    return fetch(new URL(path, this.url), { headers, redirect: 'manual', ...post })
  }

  /** Whether the host has given up the dotted method names. */
  async hasGateway(): Promise<boolean> {
    if (this.#hasGateway === undefined) {
      const response = await this.#send('settings.describe', {})
      await response.body?.cancel()
      this.#hasGateway = response.status === 404
    }
    return this.#hasGateway
  }

  /** Takes the pinned host's method names and payloads, and gives its results. */
  async api(method: string, payload: object): Promise<unknown> {
    return (await this.hasGateway()) ? callGateway(this, method, payload) : this.post(method, payload)
  }

  async post(method: string, payload: object): Promise<unknown> {
    const response = await this.#send(method, payload)
    if (!response.ok) throw new Error(`${method} failed: HTTP ${response.status} ${await response.text()}`)
    const { result } = (await response.json()) as { result: { ok: boolean; value: unknown; error: unknown } }
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
    return result.value
  }

  #send(method: string, payload: object): Promise<Response> {
    return this.fetch(`/api/${method}`, { type: 'client-request', rpcId: crypto.randomUUID(), method, payload })
  }
}
