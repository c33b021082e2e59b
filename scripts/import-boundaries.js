// An ESLint rule: imports run one way, from suite to plugins to kit, and downwards within kit.
import { dirname, relative, resolve, sep } from 'node:path'

const LAYERS = [
  'suite',
  'plugins',
  'kit/contracts',
  'kit/dsh',
  'kit/chat',
  'kit/ui',
  'kit/access',
  'kit/store',
  'kit/base',
]

function placeOf(root, file) {
  const path = relative(root, file).replaceAll(sep, '/')
  const layer = LAYERS.findIndex((folder) => path.startsWith(`${folder}/`))
  return { layer, plugin: LAYERS[layer] === 'plugins' ? path.split('/')[1] : undefined }
}

function faultOf(from, to) {
  if (to.layer < 0) return 'The product imports only from suite, plugins and kit.'
  if (to.layer < from.layer) return `${LAYERS[from.layer]} may not import from ${LAYERS[to.layer]}, which is above it.`
  if (from.plugin && to.plugin && from.plugin !== to.plugin) return 'Plugins meet through kit/contracts only.'
  return undefined
}

export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = placeOf(context.cwd, context.filename)
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return
      const message = faultOf(from, placeOf(context.cwd, resolve(dirname(context.filename), source.value)))
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}
