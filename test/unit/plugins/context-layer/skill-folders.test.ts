import assert from 'node:assert/strict'
import { writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import { parseHandWritten, skillOf } from '../../../../plugins/context-layer/host/skills/skill-file.ts'
import { SkillFolders } from '../../../../plugins/context-layer/host/skills/skill-folders.ts'
import { fc } from '../../../support/property.ts'
import { folderWith, Link, skillText } from './package-fixtures.ts'

const read = (text: string, folder = 'folder') => skillOf(parseHandWritten(text), join('/', folder, 'SKILL.md'))

test('front matter is read as its author meant it', () => {
  const cases = [
    ['---\nname: a\ndescription: Use when: asked\n---\nBody', 'a', 'Use when: asked'],
    ['---\nname: a\ndescription:\n  Use when: asked\n  twice\n---\nBody', 'a', 'Use when: asked twice'],
    ['---\nname: a\ndescription: [WIP] "Does" it\n---\nBody', 'a', '[WIP] "Does" it'],
    ['---\nname: a\ndescription: *Bold* claim\n---\nBody', 'a', '*Bold* claim'],
    ['---\nname: my_skill\ndescription: D\n---\nBody', 'my-skill', 'D'],
    ['---\nName: Résumé Helper\nDescription: D\n---\nBody', 'resume-helper', 'D'],
    ['---\nname: 2024\ndescription: "D: \\"x\\""\n---\nBody', '2024', 'D: "x"'],
    ['---\ndescription: D\n---\nBody', 'folder', 'D'],
    ['---\nname:\ndescription:\n---\nBody', 'folder', 'Body'],
    ['Body', 'folder', 'Body'],
    ['---\nname: a\nargument-hint: [a] [b]\ndescription: D\n---\nBody', 'a', 'D'],
    ['\n\n--- \nname: a\ndescription: D\n---  \nBody', 'a', 'D'],
    ['---\nname: a\ndescription: Old\ndescription: D\n---\nBody', 'a', 'D'],
    ['---\r\nname: a\r\ndescription: >\r\n  One\r\n  two\r\n---\r\nBody\r\n', 'a', 'One two'],
    ['---\n  name: a\n  description: D\nmetadata:\n  name: b\n---\nBody', 'a', 'D'],
    ['---\nname:a\ndescription：翻译\n---\nBody', 'a', '翻译'],
    [`---\nname: a\ndescription: ${'x'.repeat(2000)}\n---\nBody`, 'a', 'x'.repeat(2000)],
  ]
  for (const [text, ...expected] of cases) {
    const { name, description, body } = read(text)
    assert.deepEqual([name, description, body], [...expected, 'Body'], text)
  }
})

test('a skill says who may invoke it, and an unclear answer is refused', () => {
  const flags = (more: string) => (({ isForModel, isForUser }) => [isForModel, isForUser])(read(skillText('a', more)))
  assert.deepEqual(flags(''), [true, true])
  assert.deepEqual(flags('disable-model-invocation: True # mine\n'), [false, true])
  assert.deepEqual(flags('user_invocable: "no"\n'), [true, false])
  assert.throws(() => flags('disable-model-invocation: maybe\n'), /must be true or false, not "maybe"/)
  assert.equal(read(skillText('a', 'when_to_use: Often\n')).whenToUse, 'Often')
})

test("a Chinese name gives way to the folder's, or to a stable one, and stays in the description", () => {
  assert.equal(read(skillText('翻译'), 'translate').name, 'translate')
  assert.equal(read(skillText('翻译'), 'translate').description, '翻译: Does it.')
  assert.match(read(skillText('PDF 翻译'), '翻译').name, /^pdf-[0-9a-f]{6}$/)
  assert.notEqual(read('Body', '翻译').name, read('Body', '总结').name)
})

test('every name becomes one that the host accepts', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 90, size: 'max' }), fc.string(), (name, folder) => {
      assert.match(read(skillText(JSON.stringify(name)), folder).name, /^[a-z0-9]+(-[a-z0-9]+)*$/)
    }),
  )
})

test('a list has linked and lower-case skills, and names those that cannot be read', async (t) => {
  const home = await folderWith(t, {
    'elsewhere/SKILL.md': skillText('linked'),
    'skills/linked': new Link('../elsewhere'),
    'skills/lower/skill.md': `\ufeff${skillText('lower')}`,
    'skills/notes/todo.md': 'Not a skill',
    'skills/README.md': 'Not a skill',
    'skills/empty/SKILL.md': '',
    'skills/open/SKILL.md': '---\nname: open',
    'skills/twin/SKILL.md': skillText('lower'),
  })
  const { skills, problems } = await new SkillFolders().list(join(home, 'skills'))
  assert.deepEqual(
    skills.map(({ name }) => name),
    ['linked', 'lower'],
  )
  assert.deepEqual(
    problems.map(({ where }) => basename(where)),
    ['empty', 'open', 'twin'],
  )
  assert.deepEqual(await new SkillFolders().list(join(home, 'missing')), { skills: [], problems: [] })
  await assert.rejects(new SkillFolders().read(join(home, 'skills/notes')), /has no SKILL.md/)
})

test('an edit shows in the next reading', async (t) => {
  const folder = await folderWith(t, { 'SKILL.md': skillText('before') })
  const folders = new SkillFolders()
  assert.equal((await folders.read(folder)).name, 'before')
  await writeFile(join(folder, 'SKILL.md'), skillText('after'))
  assert.equal((await folders.read(folder)).name, 'after')
})
