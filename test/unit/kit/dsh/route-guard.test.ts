import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isAdmitted } from '../../../../kit/dsh/node/route-guard.ts'

const admits = (services, host = '127.0.0.1:3080') =>
  isAdmitted({ get: (name) => services[name] }, { headers: { host } })

test('on a host with a login, its verdict stands, also on loopback', async () => {
  assert.ok(await admits({ connection: { admit: () => ({}) } }))
  assert.ok(!(await admits({ connection: { admit: () => ({ rejection: 401 }) } })))
  assert.ok(!(await admits({ connection: { admit: () => ({ peer: { principal: { kind: 'guest' } } }) } })))
  assert.ok(await admits({ connection: { requestRejection: () => undefined } }))
  assert.ok(!(await admits({ connection: { requestRejection: () => 401 } })))
  assert.ok(!(await admits({})))
})

test('without one, loopback names and trusted hosts get in', async () => {
  const services = { connection: {}, webRuntime: { trustedHosts: ['Desk.test', 'one.test:8080'] } }
  for (const host of ['localhost:1', '[::1]:1', '127.0.0.2', 'desk.test:9', 'one.test:8080'])
    assert.ok(await admits(services, host), host)
  for (const host of ['', '127.0.0.1.other.test', '127.other.test', 'one.test:9', 'a b'])
    assert.ok(!(await admits(services, host)), host)
})
