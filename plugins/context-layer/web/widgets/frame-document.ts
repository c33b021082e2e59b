// A frame inside a frame. The inner one runs the widget. The outer one is there because a frame can always navigate
// itself, and only its parent's policy can stop that.

export type Theme = Record<string, string>

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'media-src data: blob:',
  'font-src data:',
  "worker-src 'none'",
  "form-action 'none'",
  "base-uri 'none'",
].join('; ')

const STYLE = `html { color: var(--text); background: var(--background); font-size: 14px; line-height: 1.5; \
accent-color: var(--accent) } body { display: flow-root; margin: 0; padding: 12px } button, input, select { font: inherit }`

/**
 * No policy covers WebRTC or a link's hints, which both reach the network. So WebRTC is removed, and all markup passes
 * a check that keeps out links, and the frames that would bring a fresh window with WebRTC in it.
 */
const PRELUDE = `((html, theme) => {
  const { apply } = Reflect, { exec } = RegExp.prototype
  const refusing = (pattern) => (text, _, sink = '') => {
    if (apply(exec, pattern, [text + ' ' + sink])) throw new TypeError('A widget cannot have frames or links')
    return text
  }
  trustedTypes.createPolicy('default', { createHTML: refusing(/srcdoc|<(\\w+:)?(link|i?frame|object|embed)\\b|<!ENTITY/i), createScript: (text) => text })
  const remove = (owner, name) => Object.defineProperty(owner, name, { value: undefined, writable: false, configurable: false })
  for (const name of Object.getOwnPropertyNames(window)) if (/^(webkit)?RTC|^XSLT/.test(name)) remove(window, name)
  const noElement = refusing(/^(\\w+:)?(link|i?frame|object|embed) /i)
  for (const [owner, name, at] of [[Document, 'createElement', 0], [Document, 'createElementNS', 1], [DOMImplementation, 'createDocument', 1]]) {
    const create = owner.prototype[name]
    owner.prototype[name] = function (...given) {
      if (given[at] != null) given[at] = noElement('' + given[at])
      return apply(create, this, given)
    }
  }
  remove(window, 'XMLHttpRequest')
  addEventListener('click', (event) => event.target.closest('a[href]') && event.preventDefault(), true)

  const setTheme = (values) => Object.entries(values).forEach(([name, value]) => document.documentElement.style.setProperty(name, value))
  setTheme(theme)
  addEventListener('message', ({ source, data }) => source === top && setTheme(data.theme))
  new ResizeObserver(() => top.postMessage({ height: Math.ceil(document.documentElement.offsetHeight) }, '*')).observe(document.documentElement)

  // Markup that is written in pieces would pass the check piece by piece.
  const { write } = document
  for (const name of ['write', 'writeln']) remove(Document.prototype, name)
  try { apply(write, document, [html]) } catch (error) { document.body.textContent = error.message }
})`

/** An MCP App speaks to its parent, which is the outer frame. */
const RELAY = `addEventListener('message', ({ source, data }) =>
  (source === parent ? frames[0] : source === frames[0] ? parent : undefined)?.postMessage(data, '*'))`

const policy = (directives: string): string => `<meta http-equiv="Content-Security-Policy" content="${directives}">`

export function frameDocument(html: string, theme: Theme): string {
  const input = JSON.stringify([html, theme]).replaceAll('<', '\\u003c')
  const inner = `<!doctype html>${policy("require-trusted-types-for 'script'; trusted-types default")}\
<meta http-equiv="x-dns-prefetch-control" content="off"><style>${STYLE}</style><body><script>${PRELUDE}(...${input})</script>`
  return confined(inner)
}

/** The outer frame's document. By itself it is enough for an MCP App, whose server the user has let run. */
export function confined(inner: string): string {
  const attribute = inner.replaceAll('&', '&amp;').replaceAll('"', '&quot;')
  return `<!doctype html>${policy(POLICY)}<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>\
<script>${RELAY}</script><iframe sandbox="allow-scripts" srcdoc="${attribute}"></iframe>`
}
