import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { mcpCall, realServer, toolSearch } from '../../support/mcp/servers.ts'
import { bash, toolResults, write } from '../../support/requests.ts'
import { scriptTeam, speakerOf, teamCall } from '../../support/team.ts'
import { until } from '../../support/until.ts'

const read = (path) => ({ tool: 'read', input: { file_path: path } })
const deny = (fx, ...rules) => fx.rig.writeFiles({ [fx.rig.stateFile('rules.json')]: JSON.stringify({ deny: rules }) })

export function toolContract(fx) {
  test('plan mode and deny rules refuse a call', async () => {
    await deny(fx, 'Edit(locked.txt)')
    const id = await fx.chat('Guarded', [write('locked.txt'), write('free.txt')])
    await fx.rig.command(id, '/plan')
    await fx.rig.turn(id, 'Go', bash('touch planned.txt'))
    assert.match(toolResults(fx.lastRequest)[0], /plan mode/i)
    const made = ['locked.txt', 'free.txt', 'planned.txt'].filter((name) => existsSync(join(fx.rig.workspace, name)))
    assert.deepEqual(made, ['free.txt'])
  })

  test("a limited key's turn reads the workspace, and no more", async () => {
    await fx.rig.writeFiles({ 'open.txt': 'for all', '.env': 'KEY=secret' })
    fx.rig.model.script([read('open.txt'), read('.env'), bash('touch limited.txt')])
    await (await fx.app('limited')).ask('Look around')
    const [open, secret, shell] = toolResults(fx.lastRequest)
    assert.match(open, /for all/)
    for (const refused of [secret, shell]) assert.match(refused, /limited rights/)
  })

  test('an MCP tool is found and called, and a rule sees its real name', async (t) => {
    await fx.rig.setServers({ everything: realServer('everything') })
    t.after(() => fx.rig.setServers({}))
    await deny(fx, 'mcp__everything__echo')
    const calls = [mcpCall('everything__get-sum', { a: 3, b: 4 }), mcpCall('everything__echo', { message: 'x' })]
    await fx.chat('Summing', toolSearch('sum of two numbers'), calls)
    const [sum, echo] = toolResults(fx.lastRequest)
    assert.match(sum, /is 7/)
    assert.match(echo, /deny mcp__everything__echo/)
  })

  test("a member works with its lead's model, and wakes it", async () => {
    scriptTeam(fx.rig.model, { ann: () => 'Ann reports back.' })
    const id = await fx.chat('Lead')
    const choice = { conversationId: id, provider: 'deepseek-official', model: 'deepseek-v4-pro' }
    await (await fx.phone()).call('chooseModel', choice)
    await fx.rig.startTurn(id, 'Go', [
      teamCall('team_create', { members: [{ name: 'ann' }] }),
      teamCall('team_message', { to: 'ann', text: 'Hello' }),
    ])
    const { requests } = fx.rig.model
    await until(() =>
      requests.some(
        (request) => speakerOf(request) === 'lead' && JSON.stringify(request.body).includes('Ann reports back.'),
      ),
    )
    assert.equal(requests.find((request) => speakerOf(request) === 'ann').body.model, choice.model)
    assert.equal((await fx.rig.command(id, '/tasks')).kind, 'success')
  })
}

/** For tools that only later hosts have. */
export function laterToolContract(fx) {
  const cd = (folder) => ({ tool: 'working_directory', input: { cd: folder } })

  test('a rule follows the conversation into another folder, and sees each file of a patch', async () => {
    await fx.rig.writeFiles({ 'vault/key.txt': 'hidden' })
    await deny(fx, 'Read(vault/**)', 'Edit(locked.txt)')
    const patch = (path) => ({
      tool: 'apply_patch',
      input: { input: `*** Add File: a.txt\n+x\n\u3000*** Delete File: ${path}\n` },
    })
    await fx.chat('Moving', [patch('other.txt'), patch('locked.txt'), cd('vault'), read('key.txt')])
    const [applied, refused, , moved] = toolResults(fx.lastRequest)
    assert.match(applied, /applied/)
    assert.match(refused, /deny Edit\(locked.txt\)/)
    assert.match(moved, /deny Read\(vault/)
  })

  test('a limited turn reads nothing once the conversation has left its workspace', async () => {
    await fx.rig.writeFiles({ 'both.txt': 'inside', [join(fx.rig.folder, 'outside/both.txt')]: 'outside' })
    const id = await fx.chat('Leaving', cd('../outside'))
    const phone = await fx.phone(id, { level: 'limited' })
    fx.rig.model.script(read('both.txt'), 'Looked.')
    await phone.send('Read it')
    await phone.answered('Looked.')
    assert.match(toolResults(fx.lastRequest)[0], /another folder/)
  })
}
