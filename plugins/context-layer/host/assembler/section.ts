// Our section of the system prompt. The log is its only store, so it is written in a form that can be read back.

export interface Section {
  /** Where the conversation began. */
  entryPoint: string
  /** Stands for what the user had chosen when it was made. */
  choices: string
  layers: Record<string, string>
}

export function writeSection({ entryPoint, choices, layers }: Section): string {
  const blocks = Object.entries(layers).map(([name, text]) => layerBlock(name, text))
  return [`<begun on="${entryPoint}" with="${choices}"/>`, ...blocks].join('\n')
}

export function layerBlock(name: string, text: string): string {
  return `<layer name="${name}">\n${text}\n</layer>`
}

export function readSection(text: string): Section {
  const [, entryPoint = '', choices = ''] = /^<begun on="(.*?)" with="(.*?)"\/>/.exec(text) ?? []
  const blocks = [...text.matchAll(/\n<layer name="(.+?)">\n([^]*?)\n<\/layer>/g)]
  return { entryPoint, choices, layers: Object.fromEntries(blocks.map(([, name = '', body = '']) => [name, body])) }
}
