import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { packSuite } from '../../support/host.ts'
import { layersOf } from '../../support/prompt.ts'
import { bash, toolResults, write } from '../../support/requests.ts'

const fx = new Fixture({ prepare: async () => fx.rig.host.installHeadless(await packSuite(fx.rig.folder)) })

const exists = (name) => existsSync(join(fx.rig.workspace, name))

function run(env, ...replies) {
  fx.rig.model.script(...replies)
  return fx.rig.host.headless('Go', fx.rig.workspace, env)
}

test('a headless run shares memory with the web host beside it, has no widgets, and prints only its answer', async () => {
  await fx.rig.setContext({ widgets: true })
  await fx.chat('Remember', { tool: 'remember', input: { fact: 'Drinks tea' } })
  assert.equal(await run({}, { tool: 'remember', input: { fact: 'Runs nightly' } }, 'The answer.'), 'The answer.')
  assert.deepEqual(Object.keys(layersOf(fx.lastRequest)), ['cli-tools', 'date', 'user-facts'])
  await fx.chat('Next')
  assert.match(layersOf(fx.lastRequest)['user-facts'], /Drinks tea\n- Runs nightly/)
})

test('a dangerous command is stopped, and the model hears that nobody could be asked', async () => {
  await fx.rig.writeFiles({ 'dist/a': '' })
  await run({}, bash('rm -rf dist'))
  assert.match(toolResults(fx.lastRequest)[0], /The user has not seen this/)
  assert.ok(exists('dist'))
})

test('a run picks its mode, provider and model, and the defaults stay', async () => {
  const hostSettings = () => readFile(fx.rig.hostSettingsFile, 'utf8')
  const before = await hostSettings()
  const choices = {
    DSH_SIDEKICK_MODE: 'plan',
    DSH_SIDEKICK_PROVIDER: 'deepseek-official',
    DSH_SIDEKICK_MODEL: 'deepseek-v4-pro',
  }
  await run(choices, write('planned'))
  assert.deepEqual([fx.lastRequest.body.model, exists('planned')], ['deepseek-v4-pro', false])
  await run({}, write('planned'))
  assert.deepEqual([fx.lastRequest.body.model, exists('planned')], ['deepseek-v4-flash', true])
  assert.equal(await hostSettings(), before)
})

test('a wrong mode or provider fails the run before the model is asked', async () => {
  await assert.rejects(run({ DSH_SIDEKICK_MODE: 'plann' }), /DSH_SIDEKICK_MODE is "plann", and must be one of: default/)
  await assert.rejects(run({ DSH_SIDEKICK_PROVIDER: 'nobody' }), /DSH_SIDEKICK_PROVIDER is "nobody"/)
  assert.equal(fx.rig.model.requests.length, 0)
})
