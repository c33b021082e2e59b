// Tool search beside BM25 as MiniSearch has it, given stop words, stemming and the splitting of camelCase and Chinese.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import MiniSearch from 'minisearch'
import { ToolIndex, type SearchableTool } from '../../plugins/context-layer/host/mcp/search/index.ts'
import { FILLER } from '../../plugins/context-layer/host/mcp/search/vocabulary.ts'
import { termsOf } from '../../plugins/context-layer/host/terms.ts'
import { median, type Row } from '../report.ts'
import { MODEL_LABELLED } from './search-queries.ts'

const LIMIT = 5
const MANY_TOOLS = 10_000

/** A query, and the names of the tools that would answer it. */
type Query = [text: string, ...names: string[]]
type Search = (query: string) => SearchableTool[]

/** `dataFolder` has ToolE as tool-queries.json, and LiveMCPBench's tools as mcp-tools.json. */
export async function measureToolSearch(dataFolder: string): Promise<Row[]> {
  const read = async (name: string): Promise<unknown> => JSON.parse(await readFile(join(dataFolder, name), 'utf8'))
  const toolE = (await read('tool-queries.json')) as { tools: Record<string, string>; queries: Query[] }
  const realTools = (await read('mcp-tools.json')) as SearchableTool[]
  const tools = Object.entries(toolE.tools).map(([name, description]) => ({
    server: '',
    name,
    description,
    inputSchema: {},
  }))
  // The weights were chosen on the queries of every other tool, starting with the first.
  const tunedOn = new Set(tools.filter((_, index) => index % 2 === 0).map(({ name }) => name))
  const heldOut = toolE.queries.filter(([, name = '']) => !tunedOn.has(name))
  return [
    withMargin(recallRow('Recall@5 on ToolE', tools, toolE.queries)),
    withMargin(recallRow('Recall@5 on the half not tuned on', tools, heldOut)),
    withMargin(recallRow('ToolE, BM25 given our filler words', tools, toolE.queries, FILLER)),
    withMargin(recallRow('That half, BM25 given our filler words', tools, heldOut, FILLER)),
    recallRow('Recall@5 on real MCP tools, model-labelled', realTools, MODEL_LABELLED),
    ...speedRows(realTools, [...MODEL_LABELLED, ...toolE.queries.slice(0, 100)]),
  ]
}

function ourSearch(tools: SearchableTool[]): Search {
  const index = new ToolIndex(tools)
  return (query) => index.search(query, LIMIT)
}

function baselineSearch(tools: SearchableTool[], moreStopWords?: Set<string>): Search {
  const index = new MiniSearch({
    fields: ['server', 'name', 'description'],
    tokenize: (text) =>
      termsOf(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
        .filter(({ word }) => !moreStopWords?.has(word))
        .map(({ stem }) => stem),
  })
  index.addAll(tools.map((tool, id) => ({ ...tool, id })))
  return (query) =>
    index
      .search(query)
      .slice(0, LIMIT)
      .flatMap(({ id }) => tools[id as number] ?? [])
}

function recallRow(title: string, tools: SearchableTool[], queries: Query[], moreStopWords?: Set<string>): Row {
  const recallOf = (search: Search): number =>
    (100 * queries.filter(([text, ...names]) => search(text).some(({ name }) => names.includes(name))).length) /
    queries.length
  const name = `${title} (${queries.length} queries)`
  return { name, unit: '%', ours: recallOf(ourSearch(tools)), baseline: recallOf(baselineSearch(tools, moreStopWords)) }
}

function withMargin(row: Row): Row {
  return { ...row, target: { text: '3 points above BM25', met: row.ours >= (row.baseline ?? NaN) + 3 } }
}

/** The real tools, over and over under other server names. */
function speedRows(realTools: SearchableTool[], queries: Query[]): Row[] {
  const tools = Array.from({ length: Math.ceil(MANY_TOOLS / realTools.length) }, (_, copy) =>
    realTools.map((tool) => ({ ...tool, server: `${tool.server}-${copy}` })),
  )
    .flat()
    .slice(0, MANY_TOOLS)
  const timesOf = (build: (tools: SearchableTool[]) => Search): { build: number; search: number } => {
    const [search, buildTime] = timed(() => build(tools))
    return { build: buildTime, search: median(queries.map(([text]) => timed(() => search(text))[1])) }
  }
  const [ours, baseline] = [timesOf(ourSearch), timesOf(baselineSearch)]
  const target = { text: 'under 10 ms', met: ours.search < 10 }
  return [
    { name: 'One search among 10,000 tools', unit: 'ms', ours: ours.search, baseline: baseline.search, target },
    { name: 'Indexing 10,000 tools', unit: 'ms', ours: ours.build, baseline: baseline.build },
  ]
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now()
  return [work(), performance.now() - start]
}
