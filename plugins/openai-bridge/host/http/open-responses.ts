import type { ServerResponse } from 'node:http'

/** The responses that one credential has open, so that revoking it can cut them. */
export class OpenResponses {
  readonly #open = new Set<ServerResponse>()

  add(response: ServerResponse): void {
    if (response.destroyed) return
    this.#open.add(response)
    response.on('close', () => this.#open.delete(response))
  }

  cutAll(): void {
    for (const response of this.#open) response.destroy()
  }
}
