import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { open, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { toolSearch } from '../../support/mcp/servers.ts'
import { newsOf } from '../../support/prompt.ts'
import { commitAll, git } from '../../support/repository.ts'
import { bash, needsApproval, toolResults } from '../../support/requests.ts'
import { run } from '../../support/run.ts'
import { gate } from '../../support/scripted-model.ts'
import { scriptTeam, speakerOf, teamCall, writeFile } from '../../support/team.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture({
  prepare: async () => {
    await fx.rig.writeFiles({ 'README.md': 'Hello\n', '.gitignore': '*.log\n' })
    await git(fx.rig.workspace, 'init', '--quiet')
    await commitAll(fx.rig.workspace)
  },
})

const exists = (name) => existsSync(join(fx.rig.workspace, name))
const say = async (id, line) => (await fx.rig.command(id, line)).text
const requestsOf = (name) => fx.rig.model.requests.filter((request) => speakerOf(request) === name)
const heard = (name, pattern) =>
  until(() =>
    requestsOf(name)
      .map(newsOf)
      .find((news) => pattern.test(news)),
  )
const resultsOf = (name) => toolResults(requestsOf(name).at(-1))
const atRest = () => until(async () => !(await fx.rig.conversations()).some(({ running }) => running))
const message = (to, text, kind?) => teamCall('team_message', { to, text, kind })
const done = (news) =>
  teamCall('team_complete_task', { id: Number(/Task (\d+) is yours/.exec(news)[1]), summary: 'Made it' })

/** The lead does `steps` when the user says "Go". Resolves to its id once it has begun. */
async function lead(steps, agents = {}) {
  const leadId = await fx.rig.newConversation()
  scriptTeam(fx.rig.model, { ...agents, lead: (news) => (news.startsWith('Go') ? steps : agents.lead?.(news)) })
  await fx.rig.startTurn(leadId, 'Go')
  return leadId
}

afterEach(async () => {
  await atRest()
  scriptTeam(fx.rig.model, {})
  await rm(fx.rig.stateFile('rules.json'), { force: true })
})

test('three members edit in three worktrees, one is stopped, the host is killed midway, and every finished change is merged', async () => {
  await fx.rig.writeFiles({ 'README.md': 'My uncommitted edit\n' })
  const members = ['ann', 'bo', 'cy'].map((name) => ({ name, worktree: true }))
  const tasks = [
    ...members.map(({ name }) => ({ title: `Write ${name}`, owner: name })),
    { title: 'Join', owner: 'ann', dependsOn: [2] },
  ]
  const merges = members.map(({ name }) => teamCall('worktree_merge', { name }))
  let killed = false
  const id = await lead([teamCall('team_create', { members }), teamCall('team_add_tasks', { tasks })], {
    ann: (news) => {
      if (news.includes('Task 1 is yours')) return [writeFile('ann.txt', 'ann\n'), done(news)]
      return news.includes('Task 4 is yours') ? [bash('cat ann.txt bo.txt > joined.txt'), done(news)] : undefined
    },
    bo: (news) => {
      if (news.includes('Task 2')) return writeFile('bo.txt', 'bo\n')
      return news.includes('was restarted') ? done('Task 2 is yours') : killed ? undefined : gate()
    },
    cy: (news) => (news.includes('Task 3') ? writeFile('cy.txt', 'unfinished\n') : gate()),
    lead: (news) => (news.includes('Tasks left: 0') ? [...merges, message('all', '', 'shutdown')] : undefined),
  })
  await heard('lead', /Task 1 is done[^]*Branch sidekick\/ann-\w+[^]*ann\.txt \| 1 \+/)
  await until(() => requestsOf('bo').length === 2 && requestsOf('cy').length === 2)

  const ui = await fx.open(id)
  const panel = await ui.openPanel('Team')
  const cy = panel.getByRole('region', { name: 'Members' }).getByRole('listitem', { name: 'cy' })
  await cy.getByText('Working').waitFor()
  await panel.getByText('Waiting for task 2 · ann').waitFor()
  await cy.getByRole('button', { name: 'Stop' }).click()
  await cy.getByText('Stopped').waitFor()
  await until(() => requestsOf('cy').at(-1).cancelled)
  await heard('lead', /The user has stopped cy, and task 3/)
  await ui.page.close()

  await fx.rig.host.stop('SIGKILL')
  killed = true
  await fx.rig.host.boot()
  await until(async () => /ann · Left[^]*bo · Left/.test(await say(id, '/tasks')))
  await atRest()
  assert.equal(await readFile(join(fx.rig.workspace, 'joined.txt'), 'utf8'), 'ann\nbo\n')
  assert.deepEqual(['ann.txt', 'bo.txt', 'cy.txt'].map(exists), [true, true, false])
  assert.equal(await git(fx.rig.workspace, 'status', '--short'), 'M README.md')
  assert.equal(
    requestsOf('lead')
      .map(newsOf)
      .filter((news) => news.includes('Task 1 is done')).length,
    1,
  )
  const [, left] = /^- (cy-\w+) · Uncommitted files: 1$/.exec(await say(id, '/worktree list'))
  assert.match(await say(id, `/worktree remove ${left}`), /uncommitted changes \(cy\.txt\)/)
  assertExtends(requestsOf('lead').at(-1), requestsOf('lead')[0])
})

test('the tools cost nothing until they are searched for, in English or Chinese', async () => {
  await lead([toolSearch('create a team of agents'), toolSearch('在工作树中委派任务')])
  await atRest()
  assert.doesNotMatch(JSON.stringify(requestsOf('lead')[0].body), /team_|worktree_/)
  assert.deepEqual(
    resultsOf('lead').map((result) => JSON.parse(result.split('\n')[0]).tool),
    ['team_create', 'worktree_delegate'],
  )
})

test('a delegated task comes back as a branch with a diffstat, and a worktree with no changes is removed', async () => {
  const delegations = ['maker', 'looker'].map((name) => teamCall('worktree_delegate', { name, task: `Be a ${name}` }))
  const id = await lead(delegations, {
    maker: (news) => (news ? writeFile('made.txt', 'x\n') : 'I made it.'),
    looker: () => 'All is well.',
  })
  await heard('lead', /I made it\.\nBranch sidekick\/maker-[^]*1 file changed/)
  await heard('lead', /All is well\.\nIt changed no file/)
  await until(async () => /maker · Left[^]*looker · Left/.test(await say(id, '/tasks')))
  const names = await readdir(join(fx.rig.workspace, '.dsh/worktrees'))
  assert.deepEqual(
    [
      names.some((name) => name.startsWith('maker')),
      names.some((name) => name.startsWith('looker')),
      exists('made.txt'),
    ],
    [true, false, false],
  )
})

test("a member has its lead's rights at each call: plan mode, read-only and the project's rules bind it", async () => {
  await fx.rig.writeFiles({ '.dsh/sidekick.local.json': '{"deny": ["Edit(src/locked.txt)"]}' })
  const id = await lead(teamCall('team_create', { members: [{ name: 'dee', worktree: true }] }), {
    dee: (news) =>
      news.includes('Try')
        ? [writeFile('src/locked.txt', ''), writeFile(`${/Try (\w+)/.exec(news)[1]}.txt`, '')]
        : undefined,
    lead: (news) => (/^Tell /m.test(news) ? message('dee', `Try ${/^Tell (\w+)/m.exec(news)[1]}`) : undefined),
  })
  await atRest()
  const outcomeUnder = async (mode) => {
    await say(id, `/sandbox ${mode}`)
    await fx.rig.send(id, `Tell ${mode.replace('-', '')}`)
    await heard('dee', new RegExp(mode.replace('-', '')))
    await atRest()
    assert.match(resultsOf('dee')[0], /deny Edit\(src\/locked\.txt\)/)
    return resultsOf('dee')[1]
  }
  assert.match(await outcomeUnder('plan'), /Plan mode is on/)
  assert.doesNotMatch(await outcomeUnder('acceptEdits'), /Error/)
  assert.match(await outcomeUnder('read-only'), /read-only/)
})

test("a member's approval reaches the user in the lead's conversation and on the phone", async () => {
  const steps = [teamCall('team_create', { members: [{ name: 'eve' }] }), message('eve', 'Publish')]
  const id = await lead(steps, {
    eve: (news) => (news ? ['desktop', 'phone'].map((name) => needsApproval(`touch by-${name}`)) : undefined),
  })
  const [ui, phone] = [await fx.open(id), await fx.phone(id)]
  await ui.page.getByRole('status').filter({ hasText: 'eve is waiting for you' }).getByRole('button').click()
  await ui.answerApproval('touch by-desktop', 'Allow once')
  await ui.approval.getByText('touch by-phone').waitFor()
  await phone.button(/Allow bash\?\s*From “eve”/).tap()
  await phone.button('Allow once').tap()
  await heard('lead', /eve has ended its turn/)
  assert.ok(exists('by-desktop') && exists('by-phone'))
})

test('a member changes nothing until its plan is approved, and a coordinator only delegates and verifies', async () => {
  const create = teamCall('team_create', { members: [{ name: 'fay', planFirst: true }], coordinator: true })
  await lead(
    [
      create,
      writeFile('by-lead.txt', ''),
      bash('echo x > by-lead.txt'),
      bash('node -p 6*7'),
      teamCall('team_add_tasks', { tasks: [{ title: 'Plan it' }] }),
    ],
    {
      fay: (news) => {
        if (news.includes('Task 1'))
          return [
            writeFile('early.txt', ''),
            teamCall('team_create', { members: [{ name: 'x' }] }),
            message('lead', 'Two steps', 'plan'),
          ]
        return news.includes('is approved') ? [writeFile('approved.txt', ''), done('Task 1 is yours')] : undefined
      },
      lead: (news) => (news.includes('A plan for your approval') ? message('fay', '', 'plan_approved') : undefined),
    },
  )
  await heard('lead', /Task 1 is done/)
  assert.deepEqual(['by-lead.txt', 'early.txt', 'approved.txt'].map(exists), [false, false, true])
  assert.match(
    toolResults(requestsOf('lead')[1]).join('\n'),
    /You are the coordinator[^]*You are the coordinator[^]*42/,
  )
  assert.match(
    toolResults(requestsOf('fay')[1]).join('\n'),
    /has not approved a plan[^]*There is no tool "team_create"/,
  )
})

test('two members cannot talk for ever', async () => {
  const members = ['gus', 'hal'].map((name) => ({ name }))
  await lead([teamCall('team_create', { members }), message('gus', 'Chat')], {
    gus: (news) => (news ? message('hal', 'Ping') : undefined),
    hal: (news) => (news ? message('gus', 'Pong') : undefined),
  })
  await until(() =>
    fx.rig.model.requests.some((request) => /sent each other 30 messages/.test(toolResults(request).join())),
  )
  await atRest()
  assert.ok(fx.rig.model.requests.length < 70)
})

test('mail that had not been read at a kill is delivered afterwards, once', async () => {
  const id = await lead([teamCall('team_create', { members: [{ name: 'ivy' }] }), message('ivy', 'First')], {
    ivy: (news) => (news.includes('First') ? gate() : undefined),
    lead: (news) => (news === 'Write again' ? message('ivy', 'Second') : undefined),
  })
  await heard('ivy', /First/)
  await fx.rig.idle(id)
  await fx.rig.turn(id, 'Write again')
  await fx.rig.host.stop('SIGKILL')
  scriptTeam(fx.rig.model, {})
  await fx.rig.host.boot()
  await heard('ivy', /Second/)
  await heard('lead', /ivy has ended its turn/)
  assert.equal(JSON.stringify(requestsOf('ivy').at(-1).body).split('Second').length - 1, 1)
})

test('/worktree creates, opens, merges, and removes only what holds no work', async () => {
  const { id, ui } = await fx.conversation('Hello')
  assert.match(await say(id, '/worktree create $(touch x)'), /A name has up to/)
  await say(id, '/worktree create 修复')
  await say(id, '/memory project Uses pnpm')
  await ui.mainComposer.fill('/worktree open 修复')
  await ui.mainComposer.press('Enter')
  await ui.conversation.getByText('Hello', { exact: true }).waitFor({ state: 'detached' })
  fx.rig.model.script([writeFile('fixed.txt', 'x'), writeFile('run.log', '')], 'Fixed it.')
  await ui.mainComposer.fill('Fix it')
  await ui.mainComposer.press('Enter')
  await ui.conversation.getByText('Fixed it.').waitFor()
  await atRest()
  assert.match(JSON.stringify(fx.lastRequest.body), /Uses pnpm/)
  assert.ok(!exists('fixed.txt'))

  assert.match(
    await say(id, '/worktree prune'),
    /"修复" is not removed, since it has uncommitted changes \(fixed\.txt\)/,
  )
  assert.equal(await say(id, '/worktree merge 修复'), 'Merged: fixed.txt')
  assert.match(await say(id, '/worktree remove 修复'), /git ignores: run\.log\n.*\/worktree remove 修复 confirm/)
  assert.equal(await say(id, '/worktree remove 修复 confirm'), 'Removed 修复.')
  assert.ok(exists('fixed.txt') && !exists('.dsh/worktrees/修复'))
})

/** Resolves once "Second" waits behind the member's running turn. */
async function withUnreadMail(name, reply) {
  const id = await lead([teamCall('team_create', { members: [{ name }] }), message(name, 'First')], {
    [name]: reply,
    lead: (news) => (news === 'Write again' ? message(name, 'Second') : undefined),
  })
  await heard(name, /First/)
  await fx.rig.idle(id)
  await fx.rig.turn(id, 'Write again')
}

test('unread mail is delivered after context-layer was off', async () => {
  await withUnreadMail('jo', () => gate())
  await fx.rig.setContext({ enabled: false })
  await atRest()
  scriptTeam(fx.rig.model, {})
  await fx.rig.setContext({ enabled: true })
  await heard('jo', /Second/)
  await heard('lead', /jo has ended its turn/)
})

test('the lead hears of a member that fails with mail unread', async () => {
  const held = gate()
  const replies = [[held, { cut: true }]]
  await withUnreadMail('kim', () => replies.shift() ?? { status: 400, message: 'Bad request' })
  held.open()
  await heard('lead', /kim has failed/)
})

test('work that a message has asked for is committed, and the lead hears of a task that a shutdown leaves', async () => {
  const id = await lead(
    [teamCall('team_create', { members: [{ name: 'lu', worktree: true }] }), message('lu', 'Fix')],
    {
      lu: (news) => {
        if (news.includes('Task 1')) return writeFile('half.txt', '')
        return news.includes('Fix') ? writeFile('lu.txt', 'x\n') : undefined
      },
      lead: (news) => {
        if (/Branch sidekick\/lu-[^]*lu\.txt/.test(news)) {
          return [
            teamCall('worktree_merge', { name: 'lu' }),
            teamCall('team_add_tasks', { tasks: [{ title: 'More' }] }),
          ]
        }
        return news.includes('task 1 is not done') ? message('lu', '', 'shutdown') : undefined
      },
    },
  )
  await heard('lead', /lu has left with task 1 not done/)
  assert.ok(exists('lu.txt'))
  const [name] = /lu-\w+/.exec(await say(id, '/worktree list'))
  assert.match(await say(id, `/worktree merge ${name}`), /lu has not finished these: half\.txt/)
})

test("a stopped member's job neither goes on nor wakes it", { timeout: 60_000 }, async (t) => {
  // The pipe opens when the job has begun, and ends when the job does.
  const path = join(fx.rig.workspace, 'job.log')
  await run('mkfifo', [path])
  t.after(() => rm(path))
  const job = { command: '(sleep 90; echo Went on) > job.log', description: 'A job', run_in_background: true }
  const id = await lead([teamCall('team_create', { members: [{ name: 'max' }] }), message('max', 'Begin')], {
    max: (news) => (news.includes('Begin') ? { tool: 'bash', input: job } : undefined),
  })
  await heard('lead', /max has ended its turn/)
  const pipe = await open(path)
  t.after(() => pipe.close())
  await say(id, '/tasks stop max')
  assert.equal(await pipe.readFile('utf8'), '')
  await heard('lead', /The user has stopped max/)
  await fx.rig.turn(id, 'Anything else?')
  await atRest()
  assert.equal(requestsOf('max').length, 2)
})

test("a lead that works in a worktree merges into that, and not into the user's checkout", async () => {
  const outer = await fx.rig.newConversation()
  await say(outer, '/worktree create feature')
  const [, id] = /#(\S+)/.exec(await say(outer, '/worktree open feature'))
  scriptTeam(fx.rig.model, {
    ned: (news) => (news ? writeFile('ned.txt', '') : undefined),
    lead: (news) => {
      if (news.startsWith('Go')) return teamCall('worktree_delegate', { name: 'ned', task: 'Write' })
      return news.includes('is done') ? teamCall('worktree_merge', { name: 'ned' }) : undefined
    },
  })
  await fx.rig.startTurn(id, 'Go')
  await until(() => exists('.dsh/worktrees/feature/ned.txt'))
  assert.ok(!exists('ned.txt'))
})
