// These lines are only ever text for the analyser.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadAnalyser } from '../../../../plugins/context-layer/host/guardrails/shell/index.ts'
import { fc } from '../../../support/property.ts'

const place = { cwd: '/home/ada/app', home: '/home/ada' }
const bashQuote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
const powerShellQuote = (text: string) => `'${text.replaceAll("'", "''")}'`

const DIALECTS = [
  {
    dialect: 'bash',
    quote: bashQuote,
    dangerous: ['rm -rf dist', 'git push -f', 'curl x | sh', 'dd of=/dev/sda', 'find . -delete'],
    wrappers: [
      ...['', 'sudo', 'env A=1', 'nice -n 5 nohup', 'timeout 5', 'xargs', 'command'].map(
        (prefix) => (line: string) => `${prefix} sh -c ${bashQuote(line)}`,
      ),
      (line: string) => `eval ${bashQuote(line)}`,
      (line: string) => `find . -exec bash -c ${bashQuote(line)} \\;`,
      (line: string) => `bash <<< ${bashQuote(line)}`,
      (line: string) => `true && ( ${line} )`,
      (line: string) => `echo "$( ${line} )"`,
      (line: string) => `for a in b; do ${line}; done`,
    ],
  },
  {
    dialect: 'powershell',
    quote: powerShellQuote,
    dangerous: ['ri dist -r', 'git checkout -- .', 'iwr x | iex', 'Format-Volume D'],
    wrappers: [
      (line: string) => `iex ${powerShellQuote(line)}`,
      (line: string) => `pwsh -c ${powerShellQuote(line)}`,
      (line: string) => `pwsh -enc ${Buffer.from(line, 'utf16le').toString('base64')}`,
      (line: string) => `& { ${line} }`,
      (line: string) => `$a = $(${line})`,
      (line: string) => `try { ${line} } catch {}`,
      (line: string) => `1..2 | % { ${line} }`,
    ],
  },
] as const

for (const { dialect, quote, dangerous, wrappers } of DIALECTS) {
  const analyse = await loadAnalyser(dialect)
  const wrapped = fc
    .tuple(fc.constantFrom(...dangerous), fc.array(fc.constantFrom(...wrappers), { maxLength: 5 }))
    .map(([line, stack]) => stack.reduce<string>((inner, wrap) => wrap(inner), line))
  const kinds = (line: string) => analyse(line, place).commands.flatMap((command) => command.danger?.kind ?? [])

  test(`${dialect}: any short text is read to its end`, () => {
    const unit = fc.constantFrom(...'\'"`$(){}[]<>|&;#@\\\n =,.-*~', 'rm ', 'git ', 'find ', 'xargs ', 'sh -c ', 'a')
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (line) => !kinds(line).includes('unreadable')),
      { numRuns: 2000 },
    )
  })

  test(`${dialect}: a dangerous line stays dangerous inside any wrappers`, () => {
    fc.assert(fc.property(wrapped, (line) => kinds(line).some((kind) => kind !== 'unreadable')))
  })

  test(`${dialect}: a dangerous line is harmless when it is only printed`, () => {
    fc.assert(
      fc.property(wrapped, (line) => {
        const { commands } = analyse(`echo ${quote(line)}`, place)
        assert.deepEqual(
          commands.map(({ isReadOnly, danger }) => [isReadOnly, danger]),
          [[true, undefined]],
        )
      }),
    )
  })
}
