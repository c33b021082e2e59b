import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ToolIndex } from '../../../../plugins/context-layer/host/mcp/search/index.ts'
import { fc } from '../../../support/property.ts'

const tool = (server, name, description, properties = {}) => ({
  server,
  name,
  description,
  inputSchema: { properties },
})
const TOOLS = [
  tool('disk', 'read_file', 'Returns the contents at a path'),
  tool('disk', 'read_many_files', 'Like read_file, but reads a file after a file. Use read_file to read one file'),
  tool('cloud.drive', 'read_file', 'Opens a stored item'),
  tool('disk', 'create_directory', 'Creates a directory'),
  tool('forge', 'listPullRequests', 'Shows open work on GitHub', {
    filter: { items: { properties: { milestoneId: { description: 'The sprint' }, state: { enum: ['draft'] } } } },
  }),
  tool('rail', 'tickets', '查询两个城市之间的火车余票'),
  tool('sky', 'outlook', 'Weather for a city'),
  tool('bank', 'report', 'Financial statements'),
]
const index = new ToolIndex(TOOLS)
const first = (query) => index.search(query, 1).map(({ server, name }) => `${server}/${name}`)[0]

test('a tool that the query names comes first, however often another mentions it', () => {
  for (const query of ['read_file', 'ReadFile', 'use read_file to read many files']) {
    assert.match(first(query), /\/read_file$/, query)
  }
  assert.equal(first('mcp__cloud_drive__read_file'), 'cloud.drive/read_file')
  assert.equal(first('mcp__disk__read_file'), 'disk/read_file')
})

test('words within names, server names and nested parameters all find a tool', () => {
  for (const query of ['pull request', 'github', 'forge', 'milestone', 'sprint', 'drafts']) {
    assert.equal(first(query), 'forge/listPullRequests', query)
  }
})

test('another form of a word, or another word for the thing, finds a tool', () => {
  assert.equal(first('finance'), 'bank/report')
  assert.equal(first('please make a folder'), 'disk/create_directory')
})

test('Chinese finds Chinese, and common words cross between the languages', () => {
  assert.equal(first('还有余票吗'), 'rail/tickets')
  assert.equal(first('明天天气怎么样'), 'sky/outlook')
  assert.equal(first('新建文件夹'), 'disk/create_directory')
  assert.equal(first('train'), 'rail/tickets')
})

test('a query that has nothing in common with any tool finds none', () => {
  for (const query of ['', ' ?! ', 'the', 'zebra', 'constructor']) assert.deepEqual(index.search(query, 5), [])
  assert.deepEqual(new ToolIndex([]).search('file', 5), [])
})

test('a lower limit gives the start of the same list', () => {
  const queries = fc.string({ unit: fc.constantFrom('file ', 'read ', 'city ', 'disk', '查询', '_', '😀') })
  fc.assert(
    fc.property(queries, fc.nat(8), (query, limit) => {
      assert.deepEqual(index.search(query, limit), index.search(query, 100).slice(0, limit))
    }),
  )
})

test('any tool is found by its own name, whatever its schema holds', () => {
  const names = fc.string({ unit: 'grapheme', minLength: 1 }).filter((name) => name === name.trim())
  fc.assert(
    fc.property(names, fc.object(), (name, properties) => {
      const added = tool('any', name, '', properties)
      assert.equal(new ToolIndex([...TOOLS, added]).search(name, 1)[0].name, name)
    }),
  )
})
