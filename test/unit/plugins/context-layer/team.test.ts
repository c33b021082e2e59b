import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  addTask,
  assignTasks,
  claim,
  complete,
  dismiss,
  enrol,
} from '../../../../plugins/context-layer/host/teams/board.ts'
import { MAX_MESSAGES, send } from '../../../../plugins/context-layer/host/teams/mail.ts'
import { NO_TEAM } from '../../../../plugins/context-layer/host/teams/team.ts'
import { fc } from '../../../support/property.ts'

const NAMES = ['ann', 'bo', 'cy']
const newTeam = () => ({
  ...structuredClone(NO_TEAM),
  members: NAMES.map((name) => ({ name, state: 'active', needsPlan: true })),
})

test('whatever happens, a task is begun only after those it depends on, by one member at a time, and is done once', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'claim', 'complete', 'complete', 'leave'),
    fc.constantFrom(...NAMES),
    fc.integer({ min: 1, max: 5 }),
  )
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      let team = newTeam()
      for (const [action, name, id] of steps) {
        const next = structuredClone(team)
        try {
          if (action === 'add') addTask(next, { title: 'A task', dependsOn: id <= next.tasks.length ? [id] : [] })
          if (action === 'claim') claim(next, name, id)
          if (action === 'complete') complete(next, name, id, '', '')
          if (action === 'leave') dismiss(next, next.members[NAMES.indexOf(name)], 'gone')
        } catch (error) {
          assert.ok(error.code)
          continue
        }
        assignTasks(next)
        for (const [index, { status, owner, dependsOn }] of next.tasks.entries()) {
          const before = team.tasks[index]
          if (status !== 'open') assert.ok(dependsOn.every((other) => next.tasks[other - 1].status === 'done'))
          if (before?.status === 'done' || (before?.status === 'working' && action !== 'leave'))
            assert.equal(owner, before.owner)
        }
        team = next
      }
      assert.equal(
        team.mail.filter(({ to }) => to === 'lead').length,
        team.tasks.filter(({ status }) => status === 'done').length,
      )
    }),
  )
})

test('only the lead approves a plan or shuts a member down', () => {
  const team = newTeam()
  for (const kind of ['plan_approved', 'shutdown'])
    assert.throws(() => send(team, 'ann', 'bo', kind, ''), { code: 'forbidden' })
  send(team, 'lead', 'bo', 'plan_approved', '')
  assert.deepEqual(
    team.members.map(({ needsPlan }) => needsPlan),
    [true, false, true],
  )
})

test('a team that has used up its messages sends none and hands out no task, but can be shut down', () => {
  const team = newTeam()
  for (let count = 0; count < MAX_MESSAGES; count++) send(team, 'lead', 'ann', 'text', 'Again')
  assert.throws(() => send(team, 'ann', 'lead', 'text', 'Again'), /paused/)
  addTask(team, { title: 'Late' })
  assignTasks(team)
  assert.equal(team.tasks[0].status, 'open')
  assert.deepEqual(send(team, 'lead', 'all', 'shutdown', ''), NAMES)
})

test('when the last member has left, the lead works by itself again, and a name can be given anew', () => {
  const team = { ...newTeam(), isCoordinating: true }
  claim(team, 'ann', addTask(team, { title: 'Earlier' }).id)
  complete(team, 'ann', 1, '', '')
  for (const member of team.members) dismiss(team, member, 'gone')
  enrol(team, { name: 'ann', state: 'active' })
  assert.deepEqual([team.isCoordinating, team.tasks[0].owner, team.members[3].name], [false, 'ann (1)', 'ann'])
})
