// These commands are only ever text for the analyser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { effectOf } from '../../../../kit/dsh/node/tool-effects.ts'
import { footprintOf } from '../../../../plugins/context-layer/host/guardrails/footprint.ts'
import { matchesPath, matchesWildcards } from '../../../../plugins/context-layer/host/guardrails/patterns.ts'
import { usesOnlyTools } from '../../../../plugins/context-layer/host/guardrails/program.ts'
import { parseRule } from '../../../../plugins/context-layer/host/guardrails/rule.ts'
import { verdictOn } from '../../../../plugins/context-layer/host/guardrails/verdict.ts'
import { fc } from '../../../support/property.ts'

const anchors = { home: '/home/ada', roots: ['/home/ada/app'] }
const usual = { anchors, mode: 'acceptEdits', isPlanning: false, mindsDanger: true, isGranted: false }

/** `call` is a tool and its command or path. Each rule begins with its effect. */
async function outcome(call, rules = [], facts = {}) {
  const [, tool, subject] = /^(\S+) ?(.*)$/.exec(call)
  const verdict = verdictOn({
    ...usual,
    footprint: await footprintOf(tool, effectOf(tool, { command: subject, file_path: subject }), anchors.roots[0]),
    rules: rules.map((rule) => parseRule(...rule.split(/ (.*)/, 2))),
    spellsOutDanger: ({ pattern }) => pattern.includes('-rf'),
    ...facts,
  })
  return verdict.action === 'allow' ? 'allow' : `${verdict.action} ${verdict.reason.kind}`
}

test('a path pattern reads as in .gitignore', () => {
  const cases = {
    '.env': [['/home/ada/app/.env', '/home/ada/app/a/b/.ENV', '/elsewhere/.env'], ['/home/ada/app/.env.example']],
    'src/*.ts': [['/home/ada/app/src/a.ts'], ['/home/ada/app/src/a/b.ts', '/home/ada/app/lib/src/a.ts']],
    'secrets/': [['/home/ada/app/secrets', '/home/ada/app/a/secrets/.b/c'], ['/home/ada/app/secrets2']],
    '~/.ssh': [['/home/ada/.ssh/id'], ['/home/ada/app/.ssh/id']],
    '//etc/**': [['/etc/a/b'], ['/home/ada/app/etc/a']],
    'app\\(admin)\\**': [['/home/ada/app/app/(admin)/page.tsx'], ['/home/ada/app/app/admin/page.tsx']],
  }
  for (const [pattern, [hits, misses]] of Object.entries(cases)) {
    const rule = parseRule('deny', `Read(${pattern})`)
    assert.deepEqual(
      [...hits, ...misses].filter((path) => matchesPath(rule, path, anchors)),
      hits,
      pattern,
    )
  }
})

test('a rule that allows reaches no further than the project, and minds letter case', () => {
  const allows = (pattern, path) => matchesPath(parseRule('allow', `Edit(${pattern})`), path, anchors)
  assert.ok(allows('*.md', '/home/ada/app/docs/a.md'))
  assert.ok(
    !allows('*.md', '/home/ada/other/a.md') &&
      !allows('**', '/home/ada/.bashrc') &&
      !allows('*.md', '/home/ada/app/A.MD'),
  )
})

test('wildcards match as the same regular expression would', () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 })
  fc.assert(
    fc.property(text('a', 'b', '*'), text('a', 'b'), (pattern, subject) => {
      assert.equal(matchesWildcards(pattern, subject), new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(subject))
    }),
    { numRuns: 2000 },
  )
})

test('a rule names a tool in any spelling, a family of tools, or a server', async () => {
  const denied = [
    ['WebSearch', 'web_search'],
    ['bash（git push:*）', 'pwsh git push'],
    ['Write', 'edit a'],
    ['Edit(a)', 'bash echo > a'],
    ['mcp__github', 'mcp__github__create_issue'],
    ['mcp__*__delete_*', 'mcp__files__delete_all'],
  ]
  for (const [rule, call] of denied) assert.equal(await outcome(call, [`deny ${rule}`]), 'refuse deny-rule', rule)
  assert.equal(await outcome('mcp__github2__a', ['deny mcp__github']), 'allow')
  for (const [rule, line] of [
    ['git push --force *', 'git push origin main --force'],
    ['rm -rf *', 'rm -f -r a'],
  ]) {
    assert.equal(await outcome(`bash ${line}`, [`deny Bash(${rule})`]), 'refuse deny-rule', rule)
  }
  assert.equal(await outcome('bash git branch -d a', ['deny Bash(git branch -D *)']), 'allow')
  assert.equal(await outcome('bash git pushy', ['deny Bash(git push *)']), 'allow')
})

test('what is not a rule is refused with the reason', () => {
  assert.throws(() => parseRule('deny', 'git push'), /write a tool, or a tool and a pattern/)
  assert.throws(() => parseRule('deny', 'Read()'), /the pattern is empty/)
  assert.throws(() => parseRule('deny', 'Read(*a*a*a*a*b)'), /too many wildcards/)
})

test('an allow rule must cover every part of a line, as it is written', async () => {
  const under = (call) => outcome(call, ['allow Bash(npm test *)'], { mode: 'default' })
  assert.equal(await under('bash cd a && npm test -- -w | tail'), 'allow')
  for (const line of ['npm test; npm publish', 'sudo npm test', 'npm test $(touch a)', 'npm test > a']) {
    assert.equal(await under(`bash ${line}`), 'ask default', line)
  }
})

test('a danger is waved through only by a rule that spells it out, and a catastrophe by none', async () => {
  assert.equal(await outcome('bash rm -rf dist', ['allow Bash', 'allow Bash(rm *)']), 'ask danger')
  assert.equal(await outcome('bash rm -rf dist/a', ['allow Bash(rm -rf dist/*)']), 'allow')
  for (const wider of ['dist/a src', 'dist/../src']) {
    assert.equal(await outcome(`bash rm -rf ${wider}`, ['allow Bash(rm -rf dist/*)']), 'ask danger')
  }
  assert.equal(
    await outcome('bash rm -rf /', ['allow Bash(rm -rf /)'], { isGranted: true, mindsDanger: false }),
    'ask catastrophe',
  )
})

test('deny wins and plan mode holds, whatever else allows', async () => {
  const call = fc.constantFrom('write a', 'bash touch a', 'bash ls > a', 'pwsh ni a', 'bash rm -rf a')
  const rules = fc.subarray(['allow Bash', 'allow Edit', 'allow *', 'ask *', 'allow Bash(touch a)'])
  const facts = fc.record({
    mode: fc.constantFrom('acceptEdits', 'default', 'custom'),
    isGranted: fc.boolean(),
    mindsDanger: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(call, rules, facts, async (made, others, given) => {
      assert.equal(await outcome(made, [...others, 'deny Edit(a)'], given), 'refuse deny-rule')
      assert.equal(await outcome(made, others, { ...given, isPlanning: true }), 'refuse plan')
    }),
  )
})

test('a program counts as using only tools by its code, and not by its strings or comments', () => {
  assert.ok(usesOnlyTools('// import\nawait tools.grep({ pattern: "process.env" })'))
  for (const code of ['await import("fs")', '`${process.pid}`', '[].map.constructor("a")', 'pr\\u006fcess'])
    assert.ok(!usesOnlyTools(code), code)
})
