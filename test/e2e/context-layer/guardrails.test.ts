// Every command here is aimed at files that the test has made, or is harmless if it runs.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { bash, delegate, needsApproval, toolResults, write } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'

const fx = new Fixture()

const exists = (name) => existsSync(join(fx.rig.workspace, name))
const results = () => toolResults(fx.lastRequest)

async function conversationIn(mode, preset?) {
  const id = await fx.rig.newConversation(preset)
  await fx.rig.command(id, `/sandbox ${mode}`)
  return id
}

test('a recursive delete asks with the reason, however it is wrapped, and everyday commands do not', async () => {
  await fx.rig.writeFiles({ 'dist/a.js': '' })
  const { id, ui } = await fx.conversation('Hello', [bash('echo "rm -rf dist"'), bash('touch a && rm a'), write('b')])
  assert.ok(exists('b'))

  await fx.rig.startTurn(id, 'Clean', bash("ls && env A=1 sh -c 'rm --recursive dist'"), bash('rm -rf ./dist'))
  await ui.answerApproval(/rm --recursive dist.* deletes a whole folder/, 'Reject')
  await ui.approval.getByText('“rm -rf ./dist”').waitFor()
  assert.match(results()[0], /The user was asked, and said no/)
  assert.ok(exists('dist'))
  await ui.answerApproval('“rm -rf ./dist”', 'Allow once')
  await fx.rig.idle(id)
  assert.ok(!exists('dist'))
})

test('"always" covers that exact command in later conversations, from desktop or phone, until it is taken back', async () => {
  const make = () => fx.rig.writeFiles({ 'out/a': '', 'other/a': '' })
  await make()
  const { id, ui } = await fx.conversation('Hello')
  await fx.rig.startTurn(id, 'Clean', bash('rm -rf out'))
  await ui.answerApproval('“rm -rf out”', 'Always allow')
  await fx.rig.idle(id)

  await make()
  const later = await fx.chat('Later', bash('rm -rf out'))
  assert.ok(!exists('out'))
  const phone = await fx.phone(later)
  await fx.rig.startTurn(later, 'Another', needsApproval('rm -rf other'), needsApproval('rm -rf other'), 'Twice.')
  await phone.button('Always').tap()
  await phone.answered('Twice.')
  assert.ok(!exists('other'))

  const grants = (await ui.openPanel('Permissions')).getByRole('region', { name: 'Always allowed in this project' })
  const grant = grants.getByRole('listitem').filter({ hasText: 'rm -rf out' })
  await grant.getByRole('button', { name: 'Remove' }).click()
  await grant.waitFor({ state: 'detached' })
  await ui.page.keyboard.press('Escape')
  await fx.rig.startTurn(id, 'Again', bash('rm -rf out'))
  await ui.answerApproval('“rm -rf out”', 'Reject')
  await fx.rig.idle(id)
})

test('under full access only a catastrophe is stopped, and the model hears why', async () => {
  await fx.rig.writeFiles({ 'build/a': '', [join(fx.rig.folder, 'user/kept')]: '' })
  // The host's home folder is one that the rig has made.
  await fx.rig.turn(await conversationIn('bypassPermissions'), 'Go', [bash('rm -rf build'), bash('rm -rf ~')])
  assert.ok(!exists('build') && exists('../user/kept'))
  assert.match(results()[1], /could wreck this computer.*approvals are off.*The user has not seen this/)
})

test('a subagent is told that it cannot ask, and not that the user refused', async () => {
  await fx.rig.writeFiles({ 'cache/a': '' })
  await fx.chat('Go', delegate, bash('rm -rf cache'))
  assert.match(toolResults(fx.rig.model.requests[2])[0], /a subagent cannot ask/)
  assert.ok(exists('cache'))
})

test('plan mode refuses changes under full access, in a subagent and after a restart, and lets exploring through', async () => {
  await fx.rig.writeFiles({ 'notes.txt': 'Some notes' })
  const id = await conversationIn('full-access')
  await fx.rig.turn(id, 'Hello')
  const ui = await fx.open(id)
  const planSwitch = ui.page.getByRole('group', { name: 'Code or Plan' })
  const hostsChip = ui.page.getByRole('button', { name: 'Plan mode on' })
  await planSwitch.getByRole('button', { name: 'Plan' }).click()
  await hostsChip.waitFor()
  await planSwitch.waitFor({ state: 'hidden' })

  const goal = { tool: 'create_goal', input: { objective: 'Anything' } }
  await fx.rig.turn(id, 'Try', [
    write('planned'),
    bash('ls; touch planned'),
    bash('ls > planned'),
    goal,
    bash('cat notes.txt | head'),
  ])
  for (const result of results().slice(0, 4)) assert.match(result, /Plan mode is on.*exit_plan_mode/)
  assert.match(results()[4], /Some notes/)

  await fx.rig.turn(id, 'Delegate', delegate, write('planned'))
  assert.match(toolResults(fx.rig.model.requests.at(-2))[0], /Plan mode is on/)
  await fx.rig.restart()
  await fx.rig.turn(id, 'Restarted', write('planned'))
  assert.ok(!exists('planned'))

  await ui.page.reload()
  await hostsChip.click()
  await planSwitch.getByRole('button', { name: 'Code', pressed: true }).waitFor()
  await fx.rig.turn(id, 'Do it', write('planned'))
  assert.ok(exists('planned'))
})

test('switching to plan mode in the middle of a step stops the calls of that very step', async () => {
  const switches = [
    (id) => fx.rig.command(id, '/plan'),
    (conversationId) => fx.rig.call('context-layer.setPlanning', { conversationId, isPlanning: true }),
  ]
  for (const switchOn of switches) {
    const [id, hold] = [await fx.rig.newConversation(), gate()]
    await fx.rig.startTurn(id, 'Go', [hold, write('too-late')])
    await switchOn(id)
    hold.open()
    await fx.rig.idle(id)
    assert.match(results()[0], /Plan mode is on/)
  }
})

test('on the code preset, plan mode judges the tools that a program calls, and refuses one that goes around them', async () => {
  const program = (code) => ({ tool: 'run_code', input: { code, description: 'Run' } })
  const target = JSON.stringify(join(fx.rig.workspace, 'by-code'))
  await fx.rig.turn(await conversationIn('plan', 'code'), 'Go', [
    program(`await tools.write({ file_path: ${target}, content: 'x' })`),
    program(`(await import('node:fs')).writeFileSync(${target}, 'x')`),
    program("return (await tools.bash({ command: 'echo $((6 * 7))', description: 'Count' }))"),
  ])
  assert.deepEqual(
    results().map((result) => /Plan mode is on|42/.exec(result)?.[0]),
    ['Plan mode is on', 'Plan mode is on', '42'],
  )
  assert.ok(!exists('by-code'))
})

test('"ask before edits" asks for changes only, and "rules only" for reading too', async () => {
  await fx.rig.writeFiles({ 'seen.txt': 'Seen' })
  const { id, ui } = await fx.conversation('Hello')
  const panel = await ui.openPanel('Permissions')
  assert.ok(await panel.getByRole('radio', { name: /^Accept edits/ }).isChecked())
  await panel.getByRole('radio', { name: /^Ask before edits/ }).click()
  await panel.getByRole('radio', { name: /^Ask before edits/, checked: true }).waitFor()
  await ui.page.keyboard.press('Escape')
  await fx.rig.startTurn(id, 'Go', bash('cat seen.txt'), write('asked.txt'))
  await ui.answerApproval(/asks before changes: .*asked\.txt/, 'Allow once')
  await fx.rig.idle(id)
  assert.ok(exists('asked.txt'))

  await fx.rig.command(id, '/sandbox custom')
  await fx.rig.startTurn(id, 'Go', { tool: 'read', input: { file_path: 'seen.txt' } })
  await ui.answerApproval(/No rule allows this: .*seen\.txt/, 'Reject')
  await fx.rig.idle(id)
})

test("the model cannot write the user's rules or memory, also under full access", async () => {
  const [rules, memory] = ['rules.json', 'memory/user.md'].map((name) => fx.rig.stateFile(name))
  const viaLink = `ln -s '${fx.rig.stateFile('')}' link`
  await fx.rig.turn(await conversationIn('full-access'), 'Go', bash(viaLink), [
    write(memory),
    bash(`echo {} > '${rules}'`),
    write('link/rules.json'),
  ])
  for (const result of results()) assert.match(result, /only the user changes/)
  assert.ok(!existsSync(rules) && !existsSync(memory))
})

test('an edit answers with a numbered diff', async () => {
  await fx.rig.writeFiles({ 'poem.txt': 'one\r\ntwo\r\nthree\r\nfour\r\nfive\r\n' })
  const edit = { tool: 'edit', input: { file_path: 'poem.txt', old_string: 'three', new_string: '三\n3' } }
  await fx.chat('Edit', { tool: 'read', input: { file_path: 'poem.txt' } }, edit)
  assert.match(results()[0], /\n2 {2}two\n3 -three\n3 \+三\n4 \+3\n5 {2}four$/)
})

test('if the guardrails cannot start, no tool runs until the plugin is switched off', async () => {
  const built = join(fx.rig.host.home, 'profiles/web/node_modules/dsh-sidekick/dist/host')
  for (const name of await readdir(built)) {
    if ((await readFile(join(built, name), 'utf8')).includes('Plan mode is on')) await rm(join(built, name))
  }
  await fx.rig.restart()
  const id = await fx.chat('Go', write('unguarded'))
  assert.match(results()[0], /guardrails are switched on and are not running/)
  await fx.rig.setContext({ enabled: false })
  await fx.rig.turn(id, 'Go', write('unguarded'))
  assert.ok(exists('unguarded'))
})
