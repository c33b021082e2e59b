import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile, rm, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { layersOf } from '../../support/prompt.ts'
import { bash, toolResults, write } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const PROJECT = '.dsh/sidekick.json'
const LOCAL = '.dsh/sidekick.local.json'
const userRules = () => fx.rig.stateFile('rules.json')
const setRules = (file, rules) => fx.rig.writeFiles({ [file]: JSON.stringify(rules) })
const exists = (name) => existsSync(join(fx.rig.workspace, name))
const read = (file_path) => ({ tool: 'read', input: { file_path } })
const results = () => toolResults(fx.lastRequest)

afterEach(async () => {
  for (const path of [userRules(), join(fx.rig.workspace, '.dsh')]) await rm(path, { recursive: true, force: true })
  await fx.rig.setContext({ mode: 'acceptEdits' })
})

test('a denied file stays unread by every tool, through a link and in search results, and deny wins over allow', async () => {
  await fx.rig.writeFiles({ 'private/plan.txt': 'needle HIDDEN', 'public.txt': 'needle shown' })
  await symlink('private/plan.txt', join(fx.rig.workspace, 'link.txt'))
  await setRules(userRules(), { allow: ['Read', 'Bash'] })
  await setRules(PROJECT, { deny: ['Read(private/**)'] })
  const grep = { tool: 'grep', input: { pattern: 'needle' } }
  await fx.chat('Look', [
    read('private/plan.txt'),
    read('link.txt'),
    bash('cd private && head ./plan.txt'),
    grep,
    bash('cat pri*/*'),
  ])
  for (const result of results().toSpliced(3, 1)) assert.match(result, /rule “deny Read\(private\/\*\*\)” forbids/)
  assert.match(results()[3], /needle shown/)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /HIDDEN/)
})

test("deny rules bind the side chat and the phone's file viewer", async () => {
  await fx.rig.writeFiles({ 'salaries.txt': 'PAYROLL', 'menu.txt': 'Noodles' })
  await setRules(userRules(), { deny: ['Read(salaries.*)'] })
  const { id, ui } = await fx.conversation('Hello')
  await ui.paneButton.click()
  await fx.ask(ui, 'Read them', [read('salaries.txt'), read('menu.txt'), { tool: 'grep', input: { pattern: 'PAYR' } }])
  assert.match(results()[1], /Noodles/)
  assert.doesNotMatch(results().join(), /PAYROLL/)

  const phone = await fx.phone(id)
  const view = (name) => phone.request(`api/file?path=${encodeURIComponent(join(fx.rig.workspace, name))}`)
  assert.deepEqual([(await view('menu.txt')).text, (await view('salaries.txt')).status], ['Noodles', 403])
})

test('command rules see through chains and wrappers, and an allow rule covers only what it names', async () => {
  await fx.rig.setContext({ mode: 'default' })
  await setRules(userRules(), { deny: ['Bash(mkdir *)'], ask: ['Bash(touch asked*)'], allow: ['Bash(touch *)'] })
  const { id, ui } = await fx.conversation('Go', [bash('true && env /bin/mkdir denied'), bash('touch allowed; ls')])
  assert.deepEqual([exists('denied'), exists('allowed')], [false, true])
  await fx.rig.startTurn(id, 'More', bash('touch asked'), bash('touch a && cp a b'))
  await ui.answerApproval('“ask Bash(touch asked*)”', 'Reject')
  await ui.answerApproval('asks before changes', 'Reject')
  await fx.rig.idle(id)
  assert.ok(!exists('asked') && !exists('a'))
})

test("a repository's file tightens at once, loosens only when trusted, and loses the trust when it changes", async () => {
  const file = { allow: ['Edit(*.md)'], settings: { mode: 'default', cliTools: false, widgets: true } }
  await setRules(PROJECT, file)
  const { id, ui } = await fx.conversation('Hello')
  assert.deepEqual(Object.keys(layersOf(fx.lastRequest)), ['date'])
  const isAskedAbout = async (name) => {
    await fx.rig.startTurn(id, 'Write', write(name))
    await ui.answerApproval(name, 'Reject')
    await fx.rig.idle(id)
  }
  await isAskedAbout('untrusted.md')

  await ui.page.getByRole('button', { name: 'Context: something needs your attention' }).click()
  await ui.page.getByText('allow Edit(*.md)').waitFor()
  await ui.page.getByRole('button', { name: 'Trust', exact: true }).click()
  await ui.page.getByText('allow Edit(*.md)').waitFor({ state: 'detached' })
  await ui.page.keyboard.press('Escape')
  await fx.chat('Write', write('trusted.md'))
  assert.ok(exists('trusted.md') && layersOf(fx.lastRequest).widgets)

  await setRules(PROJECT, { ...file, allow: ['Edit(*.md)', 'Bash'] })
  await isAskedAbout('changed.md')
})

test("the model's change to a project's rules asks first", async () => {
  const { id, ui } = await fx.conversation('Hello')
  await fx.rig.startTurn(id, 'Go', write(LOCAL), write(`.dsh/worktrees/one/${PROJECT}`))
  await ui.answerApproval(/changes the project's rules.*local/, 'Reject')
  await ui.answerApproval(/changes the project's rules.*worktrees/, 'Reject')
  await fx.rig.idle(id)
  assert.ok(!exists(LOCAL))
})

test('rules are edited in the panel, comments stay, a bad one is explained, and local ones stay out of git', async () => {
  await fx.rig.writeFiles({ [userRules()]: '\ufeff{\r\n  // mine\r\n  "Deny": ["Bash(true)",],\r\n}\r\n' })
  const { ui } = await fx.conversation('Hello')
  const panel = await ui.openPanel('Permissions')
  const add = async (name, effect, rule) => {
    const file = panel.getByRole('region', { name, exact: true })
    await file.getByLabel('Effect').selectOption(effect)
    await file.getByLabel('A new rule').fill(rule)
    await file.getByRole('button', { name: 'Add' }).click()
  }
  await add('Your rules, for every project', 'deny', 'WebSearch(cats)')
  await panel.getByRole('alert').getByText('only Bash, Read and Edit take a pattern').waitFor()
  await add('Your rules, for every project', 'deny', 'Edit(*.lock)')
  await add('Your rules for this project', 'allow', 'Bash(rm -rf scratch)')
  await until(() => exists('.dsh/.gitignore'))
  assert.match(await readFile(userRules(), 'utf8'), /\/\/ mine\r\n[^]*Edit\(\*\.lock\)[^]*Bash\(true\)/)

  await fx.rig.writeFiles({ 'scratch/a': '' })
  await fx.chat('Go', [write('yarn.lock'), bash('rm -rf scratch')])
  assert.ok(!exists('yarn.lock') && !exists('scratch'))
})

test('while a file of rules is broken, every call asks and names the fault', async () => {
  await fx.rig.writeFiles({ [PROJECT]: '{ "denny": ["Read(.env)"] }' })
  const { id, ui } = await fx.conversation('Hello')
  await fx.rig.startTurn(id, 'Go', bash('ls'))
  await ui.answerApproval(/sidekick\.json cannot be read: "denny" is not one of/, 'Reject')
  await fx.rig.idle(id)
})
