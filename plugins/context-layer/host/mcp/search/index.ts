import { termsOf } from '../../terms.ts'

export interface SearchableTool {
  server: string
  name: string
  description: string
  inputSchema: object
}

export class ToolIndex<Tool extends SearchableTool> {
  readonly #tools: { tool: Tool; stems: Set<string> }[]

  constructor(tools: Tool[]) {
    this.#tools = tools.map((tool) => ({
      tool,
      stems: new Set(termsOf(`${tool.server} ${tool.name} ${tool.description}`).map(({ stem }) => stem)),
    }))
  }

  search(query: string, limit: number): Tool[] {
    const terms = termsOf(query)
    return this.#tools
      .map(({ tool, stems }) => ({ tool, score: terms.filter(({ stem }) => stems.has(stem)).length }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, limit)
      .map(({ tool }) => tool)
  }
}
