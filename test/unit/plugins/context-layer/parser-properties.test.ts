import assert from 'node:assert/strict'
import { test } from 'node:test'
import { stringify } from 'yaml'
import { conversationLine, readConversationLine } from '../../../../plugins/context-layer/conversation-line.ts'
import { parseRuleFile } from '../../../../plugins/context-layer/host/config/rule-file.ts'
import { parseRule } from '../../../../plugins/context-layer/host/guardrails/rule.ts'
import { parseCommandLine } from '../../../../plugins/context-layer/host/mcp/config/command-line.ts'
import { entryTextIn, parsePasted, setEntry } from '../../../../plugins/context-layer/host/mcp/config/edit.ts'
import { parseEntry } from '../../../../plugins/context-layer/host/mcp/config/entry.ts'
import { resolveLaunch } from '../../../../plugins/context-layer/host/mcp/config/placeholders.ts'
import { planOf } from '../../../../plugins/context-layer/host/packages/sources/plan.ts'
import { conformingSkill, parseHandWritten, skillOf } from '../../../../plugins/context-layer/host/skills/skill-file.ts'
import { fc, textFrom, unlessRefused } from '../../../support/property.ts'

const MANY = { numRuns: 2000 }

test('the words of a command line come back as they were quoted', () => {
  const word = textFrom(' ', '"', '\\', '$HOME', '&&', '~', '=', '中', '-x').filter((text) => !/['\n]/.test(text))
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (args) => {
      const line = ['npx', ...args.map((each) => `'${each}'`)].join(' ')
      assert.deepEqual(parseCommandLine(line, 'name'), { name: { command: 'npx', args } })
    }),
    MANY,
  )
})

test('whatever is pasted is refused in words, or gives servers that can be saved and read back', () => {
  const json = [
    '{',
    '}',
    '[',
    ']',
    ':',
    ',',
    '"mcpServers":',
    '"a":',
    '"__proto__":',
    '{"command":"x"}',
    '{"url":"http://a"}',
    '//',
  ]
  const others = [
    '```\n',
    '\n',
    ' ',
    '"',
    "'",
    'claude mcp add ',
    '-e ',
    'A=b ',
    '-- ',
    'npx ',
    'https://a',
    '[mcp_servers.a]\n',
    'command="x"',
  ]
  fc.assert(
    fc.property(fc.oneof(textFrom(...json), textFrom(...others)), (text) => {
      for (const [name, entry] of Object.entries(unlessRefused(() => parsePasted(text, 'name')) ?? {})) {
        const saved = entryTextIn(setEntry(undefined, name, entry), name)
        assert.deepEqual(parseEntry(name, JSON.parse(saved)), parseEntry(name, entry))
      }
    }),
    MANY,
  )
})

test('any entry has either a way to start it or a fault', () => {
  const key = fc.constantFrom(
    ...'command url type args env env_vars headers oauth scopes disabled callSeconds cwd'.split(' '),
  )
  const value = fc.oneof(
    fc.constantFrom('x', 'http://a', 'stdio', 'sse', ['a'], { A: 'b' }),
    fc.jsonValue({ maxDepth: 2 }),
  )
  fc.assert(
    fc.property(fc.dictionary(key, value, { maxKeys: 4 }), (raw) => {
      const { launch, fault } = parseEntry('name', raw)
      assert.notEqual(launch === undefined, fault === undefined)
      assert.doesNotMatch(fault ?? '', /is not a function|Cannot (read|convert)/)
    }),
    MANY,
  )
})

test("a variable's value is put in as it is, whatever it looks like", async () => {
  const value = textFrom('${A}', '${B:-x}', '$&', '$1', '}', '\\').filter((text) => text !== '' && !text.includes('\0'))
  await fc.assert(
    fc.asyncProperty(value, value, async (A, B) => {
      const entry = parseEntry('name', { command: 'x', args: ['${A}/${env:B}/${C:-${A}}'] })
      const place = { workspace: '/w', home: '/h', lookUp: async (name) => ({ A, B })[name] }
      assert.deepEqual((await resolveLaunch(entry, place)).args, [`${A}/${B}/${A}`])
    }),
  )
})

test('any text is refused in words, or is a rule that reads the same from its own text', () => {
  fc.assert(
    fc.property(textFrom('Bash(', 'Read（', 'mcp__a', ')', '）', '*', '**', '/', ' ', '!', '\n'), (text) => {
      const rule = unlessRefused(() => parseRule('deny', text))
      if (rule) assert.deepEqual(parseRule('deny', rule.text), rule)
    }),
    MANY,
  )
})

test('a file of rules that is cut short anywhere is refused, and never read as fewer rules', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('Bash(a})', 'Read(//b)', 'Edit("c)'), { minLength: 1 }),
      fc.nat(),
      (deny, at) => {
        const text = JSON.stringify({ version: 1, allow: ['Bash'], deny }, null, 2)
        assert.equal(
          unlessRefused(() => parseRuleFile(text.slice(0, 1 + (at % (text.length - 1))))),
          undefined,
        )
      },
    ),
  )
})

test('front matter that a YAML library has written is read back, in both ways', () => {
  const text = textFrom(': ', '\n', '\n---\n', 'name: x', '#', '"', "'", '- ', '：', '|', ' ').filter((each) =>
    /^\S[^]*\S$/.test(each),
  )
  fc.assert(
    fc.property(text, text, (description, body) => {
      fc.pre(!body.includes('\r'))
      const file = `---\n${stringify({ name: 'a', description })}---\n${body}`
      for (const skill of [conformingSkill(file, '/a/SKILL.md'), skillOf(parseHandWritten(file), '/a/SKILL.md')])
        assert.deepEqual([skill.name, skill.description, skill.body], ['a', description, body])
    }),
    MANY,
  )
})

test('any SKILL.md is refused in words, or is a skill with a name and a description', () => {
  const text = textFrom(
    '---\n',
    '\n',
    'name: ',
    'description: ',
    'user-invocable: ',
    '*a',
    '&a ',
    '[',
    '{',
    '!!x ',
    '? ',
    '  ',
    'a',
  )
  fc.assert(
    fc.property(text, fc.boolean(), (given, isFenced) => {
      const file = isFenced ? `---\n${given}\n---\n` : given
      unlessRefused(() => conformingSkill(file, '/a/SKILL.md'))
      const skill = unlessRefused(() => skillOf(parseHandWritten(file), '/a/SKILL.md'))
      if (skill) assert.ok(/^[a-z\d-]+$/.test(skill.name) && skill.description !== '')
    }),
    MANY,
  )
})

test('any source is refused in words, or is fetched by a safe transport and is no option of git', () => {
  const starts = [
    'https://',
    'https://github.com/',
    'http://',
    'ssh://',
    'git@a:',
    'ext::',
    'git+',
    '-',
    'skills.sh/',
    '',
  ]
  const rest = textFrom(
    'a',
    'b.c',
    '/',
    '-o',
    '%',
    '%2F',
    '#',
    '?',
    '..',
    'tree/',
    '.zip',
    '.git',
    'SKILL.md',
    '@',
    ' ',
  )
  fc.assert(
    fc.property(fc.constantFrom(...starts), rest, (start, text) => {
      const plan = unlessRefused(() => planOf(start + text))
      if (plan?.type === 'git')
        assert.match(plan.url, /^(https:\/\/|http:\/\/127\.|ssh:\/\/[\w[]|\w[\w.-]*@\w[\w.-]*:)/)
    }),
    MANY,
  )
})

test('a line that names a conversation leads to that one, whatever its title says', () => {
  fc.assert(
    fc.property(textFrom(' · #', 'other', '#', ' '), fc.uuid(), (label, id) => {
      fc.pre(/^.+$/.test(label))
      assert.deepEqual(readConversationLine(conversationLine(label, id)), { label, id })
    }),
  )
})
