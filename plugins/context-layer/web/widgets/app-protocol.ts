// The page's half of the adapter for MCP Apps: JSON-RPC over postMessage.
import { messageOf } from '../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../kit/base/json.ts'
import type { Dispose } from '../../../../kit/base/observable.ts'
import { language } from '../../../../kit/ui/locale.ts'
import { CLIENT_INFO } from '../../constants.ts'
import type { AppPage } from '../../state.ts'

const PROTOCOL_VERSION = '2026-01-26'
const METHOD_NOT_FOUND = -32601

interface AppHost {
  page: AppPage
  /** One of the app's own server. */
  callTool: (name: string, input: unknown) => Promise<object>
  resize: (height: number) => void
}

export function speakToApp(frame: () => Window | null | undefined, { page, callTool, resize }: AppHost): Dispose {
  const send = (message: object): void => frame()?.postMessage({ jsonrpc: '2.0', ...message }, '*')
  const handlers: Record<string, (params: JsonObject) => unknown> = {
    ping: () => ({}),
    'ui/initialize': () => ({
      protocolVersion: PROTOCOL_VERSION,
      hostInfo: CLIENT_INFO,
      hostCapabilities: { serverTools: {} },
      hostContext: {
        theme: getComputedStyle(document.body).colorScheme === 'dark' ? 'dark' : 'light',
        locale: language.get(),
        displayMode: 'inline',
        platform: 'web',
      },
    }),
    'ui/notifications/initialized': () => {
      send({ method: 'ui/notifications/tool-input', params: { arguments: page.input } })
      send({ method: 'ui/notifications/tool-result', params: page.result })
    },
    'ui/notifications/size-changed': ({ height }) => Number.isFinite(height) && resize(Number(height)),
    'tools/call': ({ name, arguments: input = {} }) =>
      callTool(String(name), input).catch((error: unknown) => ({
        isError: true,
        content: [{ type: 'text', text: messageOf(error) }],
      })),
  }
  const listen = ({ source, data }: MessageEvent): void => {
    if (source !== frame() || !isObject(data) || typeof data.method !== 'string') return
    const { id, method, params } = data
    const handle = Object.hasOwn(handlers, method) ? handlers[method] : undefined
    const outcome = Promise.resolve(handle?.(isObject(params) ? params : {}))
    if (id === undefined) return
    const error = { code: METHOD_NOT_FOUND, message: `${method} is not supported here` }
    void outcome.then((result) => send(handle ? { id, result } : { id, error }))
  }
  addEventListener('message', listen)
  return () => removeEventListener('message', listen)
}
