import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  editRuleFile,
  EMPTY_RULE_FILE,
  parseRuleFile,
} from '../../../../plugins/context-layer/host/config/rule-file.ts'
import { tighteningPart } from '../../../../plugins/context-layer/host/config/tightening.ts'
import { parseRule, ruleName } from '../../../../plugins/context-layer/host/guardrails/rule.ts'
import { fc } from '../../../support/property.ts'

test('a file with comments, CRLF and other letter case reads as the clean one', () => {
  assert.deepEqual(
    parseRuleFile('// mine\r\n{\r\n\r\n "DENY": [" Read(.env) ",], /* why */ "Settings": { "Mode": "DEFAULT" },\r\n}'),
    parseRuleFile('{"version": 1, "deny": ["Read(.env)"], "settings": {"mode": "default"}}'),
  )
  assert.deepEqual(parseRuleFile('\n'), { rules: [], settings: {} })
})

test('a file that may not say what was meant is refused with the cause', () => {
  const faults = {
    '{"deny": "Bash"}': /deny must be a list/,
    '{"deny": [], "Deny": []}': /"Deny" is there twice/,
    '{"settings": {"enabled": false}}': /"enabled" is not one of/,
    '{"settings": {"mode": "bypassPermissions"}}': /settings\.mode must be/,
    '{"version": 2}': /reads version 1/,
  }
  for (const [text, cause] of Object.entries(faults)) assert.throws(() => parseRuleFile(text), cause)
})

test('a line that is not a rule is a fault, and the other rules stay', () => {
  const { rules, fault } = parseRuleFile('{"deny": ["WebFetch(domain:a)", "Read(.env)"]}')
  assert.deepEqual(rules.map(ruleName), ['deny Read(.env)'])
  assert.match(fault, /"WebFetch\(domain:a\)" is not a rule/)
})

test('any series of edits leaves exactly the rules that were added and not removed, and the comments', () => {
  const edit = fc.tuple(
    fc.constantFrom('deny', 'ask', 'allow'),
    fc.constantFrom('Bash', 'Read(a)', 'Bash(echo "\\")'),
    fc.boolean(),
  )
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const expected = new Set()
      let text = `// mine\n${EMPTY_RULE_FILE}`
      for (const [effect, written, isPresent] of edits) {
        text = editRuleFile(text, parseRule(effect, written), isPresent)
        expected[isPresent ? 'add' : 'delete'](`${effect} ${written}`)
      }
      assert.deepEqual(parseRuleFile(text).rules.map(ruleName).sort(), [...expected].sort())
      assert.ok(text.startsWith('// mine\n'))
    }),
  )
})

test('an untrusted file keeps what tightens, and the rest is listed', () => {
  const base = { mode: 'default', askOnDanger: true, memory: true, widgets: false, extraCliTools: [] }
  const settings = { mode: 'acceptEdits', askOnDanger: false, memory: false, widgets: true, extraCliTools: ['x'] }
  const { part, rest } = tighteningPart(
    parseRuleFile(JSON.stringify({ deny: ['Edit'], allow: ['Bash'], settings })),
    base,
  )
  assert.deepEqual([part.rules.map(ruleName), part.settings], [['deny Edit'], { memory: false }])
  assert.deepEqual(rest, [
    'allow Bash',
    'mode: "acceptEdits"',
    'askOnDanger: false',
    'extraCliTools: ["x"]',
    'widgets: true',
  ])
})
