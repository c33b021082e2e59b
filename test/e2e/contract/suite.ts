import assert from 'node:assert/strict'
import { test } from 'node:test'

const DETECTED = {
  '0.1.5': { 'route guard': 'requestRejection', sessions: 'sessionController', 'tool results': "in a user's message" },
  '0.2.0': { 'side chat tools': 'acquireScope', 'tool results': 'a role of their own', 'working folder': 'fixed' },
  'later 0.2': { 'route guard': 'admit', 'model choice': 'agent.model', 'working folder': 'can move' },
}

export function suiteContract(fx, standIn) {
  test('doctor finds every plugin running, and names the host and its seams', async () => {
    await fx.chat('Hello')
    const { versions, plugins, faults, seams } = JSON.parse(
      await fx.rig.host.plugin('exec', 'dsh-sidekick', 'doctor', '--json'),
    )
    assert.deepEqual(Object.values(plugins), Array(4).fill({ state: 'running' }))
    assert.deepEqual(faults, {})
    assert.match(versions.host, /dsh\S* 0\.\d/)
    assert.deepEqual(seams, { ...seams, ...DETECTED[standIn] })
  })

  test("our routes are closed to a caller who could not use the host's own", async () => {
    const headers = { origin: 'http://elsewhere.test', 'content-type': 'application/json' }
    const url = new URL('/sidekick/call/suite.diagnose', fx.rig.host.url)
    assert.ok([401, 403].includes((await fetch(url, { method: 'POST', headers, body: '{}' })).status))
  })
}
