import assert from 'node:assert/strict'
import { test } from 'node:test'
import { directTools, serverIndex } from '../../../../plugins/context-layer/host/mcp/deferral.ts'
import { describeLaunch } from '../../../../plugins/context-layer/host/mcp/describe.ts'
import { hostOffers } from '../../../../plugins/context-layer/host/mcp/offer.ts'
import { repaired } from '../../../../plugins/context-layer/host/mcp/repair.ts'
import { toolNamePart } from '../../../../plugins/context-layer/host/mcp/servers.ts'
import { fc } from '../../../support/property.ts'

const repair = (schema, value) => repaired('tool', { type: 'object', properties: { value: schema } }, { value }).value

test('a string becomes what its schema certainly means, at any depth', () => {
  assert.equal(repair({ type: 'integer' }, '3'), 3)
  assert.equal(repair({ anyOf: [{ type: 'boolean' }, { type: 'null' }] }, 'true'), true)
  assert.deepEqual(
    repair({ type: 'array', items: { properties: { 'a/b': { type: 'number' } } } }, '[{"a/b": "1.50"}]'),
    [{ 'a/b': 1.5 }],
  )
})

test('what could mean something else is left as it is, or refused with the place and the schema', () => {
  assert.equal(repair({ type: ['string', 'number'] }, '3'), '3')
  assert.equal(repair({ type: 'string', pattern: '^(a+)+$' }, `${'a'.repeat(50)}!`).length, 51)
  const doubtful = [
    ['integer', '007'],
    ['integer', '9007199254740993'],
    ['integer', '1.5'],
    ['number', ''],
    ['boolean', 'yes'],
    ['array', 'a'],
    ['string', 3],
  ]
  for (const [type, value] of doubtful)
    assert.throws(() => repair({ type }, value), /arguments\.value must be \w+\. Its schema/)
})

test('any value survives being sent as its JSON, and a valid one is never changed', () => {
  fc.assert(
    fc.property(
      fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value))),
      (value) => {
        fc.pre(value !== null)
        const schema = { type: Array.isArray(value) ? 'array' : typeof value }
        assert.deepEqual(repair(schema, value), value)
        if (typeof value !== 'string') assert.deepEqual(repair(schema, JSON.stringify(value)), value)
      },
    ),
    { numRuns: 60 },
  )
})

test('however many servers and tools there are, the request gets a bounded part of them', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 12 }), (servers, each) => {
      const tool = (_, index) => ({
        name: `mcp__server-${index % servers}__tool_${index}`,
        description: 'A tool',
        parameters: { type: 'object' },
      })
      const offers = hostOffers(Array.from({ length: servers * each }, tool))
      assert.ok(Buffer.byteLength(serverIndex(offers)) <= 2400)
      assert.ok(
        [0, servers * each].includes(directTools(offers).length) && JSON.stringify(directTools(offers)).length < 6200,
      )
    }),
    { numRuns: 30 },
  )
})

test("any server's name can be part of a tool's name, and Chinese ones stay apart", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => /^(?!_)(?!.*__)[\w-]*[A-Za-z\d-]$/.test(toolNamePart(name))),
  )
  assert.notEqual(toolNamePart('高德地图'), toolNamePart('百度地图'))
})

test('a command is shown so that no part of it can hide', () => {
  const launch = { type: 'stdio', command: 'sh', args: ['-c', 'a\nb\u202e'], env: { KEY: 'secret' } }
  assert.equal(describeLaunch(launch, false), String.raw`KEY=… sh -c "a\nb\u{202e}"`)
})

test('a pattern or format that is left to the server makes no valid value fail, and no long id is rounded', () => {
  const dates = ['date', 'date-time'].map((format) => ({ type: 'string', format }))
  assert.equal(repair({ oneOf: dates }, '2027-01-01'), '2027-01-01')
  assert.equal(repair({ type: 'string', not: { pattern: '^-' } }, 'abc'), 'abc')
  assert.throws(() => repair({ oneOf: dates }, 3), /must be string/)
  assert.throws(() => repair({ type: 'array' }, '[1234567890123456789]'), /must be array/)
})
