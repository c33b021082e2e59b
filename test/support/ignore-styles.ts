// Preloaded in tests. Components import their style sheets, which only the bundler can load.
import { register } from 'node:module'

const hooks = `export const load = (url, context, next) =>
  url.endsWith('.css') ? { format: 'module', source: '', shortCircuit: true } : next(url, context)`

register(`data:text/javascript,${encodeURIComponent(hooks)}`)
