import { common, createLowlight } from 'lowlight'

const lowlight = createLowlight(common)

type HighlightNode = ReturnType<typeof lowlight.highlight>['children'][number]

export interface CodePiece {
  text: string
  className: string
}

/** The code in coloured pieces, or undefined for a language that we do not know. */
export function highlight(code: string, language: string): CodePiece[] | undefined {
  if (!lowlight.registered(language)) return undefined
  return lowlight.highlight(language, code).children.flatMap((node) => piecesOf(node, ''))
}

function piecesOf(node: HighlightNode, className: string): CodePiece[] {
  if (node.type === 'text') return [{ text: node.value, className }]
  if (node.type !== 'element') return []
  const own = (node.properties.className as string[]).join(' ')
  return node.children.flatMap((child) => piecesOf(child, own))
}
