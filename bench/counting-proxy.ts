import { once } from 'node:events'
import { connect, createServer, type AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'

export interface CountingProxy {
  url: string
  /** TCP payload sent to the browser so far: headers, frames and all. */
  bytes: () => number
  close: () => void
}

export async function countingProxy(target: string): Promise<CountingProxy> {
  const { hostname, port } = new URL(target)
  let bytes = 0
  const server = createServer({ noDelay: true }, (browser) => {
    const host = connect({ host: hostname, port: Number(port), noDelay: true })
    host.on('data', (chunk: Buffer) => (bytes += chunk.length))
    pipeline(browser, host, browser, () => host.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    bytes: () => bytes,
    close: () => server.close(),
  }
}
