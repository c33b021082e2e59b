import assert from 'node:assert/strict'
import { test } from 'node:test'
import { PAIRING_MS, UNLOCK_CODE_MS, UNLOCKED_MS } from '../../../../plugins/openai-bridge/constants.ts'
import { Pairing } from '../../../../plugins/openai-bridge/host/devices/pairing.ts'
import { Unlocks } from '../../../../plugins/openai-bridge/host/devices/unlocks.ts'

/** Moves the clock without running timers, as a computer's sleep does. */
function sleepFor(t, ms) {
  const wakesAt = Date.now() + ms
  t.mock.method(Date, 'now', () => wakesAt)
}

test('an offer is used up by its link or its code, whichever comes first', () => {
  const pairing = new Pairing()
  const [first, second] = [pairing.offer('trusted', 'chat'), pairing.offer('limited')]
  assert.equal(pairing.redeemToken(first.token).conversationId, 'chat')
  assert.throws(() => pairing.redeemCode(first.code), { code: 'wrong-code' })
  const fullWidth = [...second.code].map((digit) => '０１２３４５６７８９'[digit]).join(' ')
  assert.equal(pairing.redeemCode(fullWidth).level, 'limited')
  assert.throws(() => pairing.redeemToken(second.token), { code: 'link-expired' })
})

test('wrong codes end the code of an offer, and not its link', () => {
  const pairing = new Pairing()
  const { code, token } = pairing.offer('limited')
  for (let tries = 0; tries < 5; tries++) assert.throws(() => pairing.redeemCode('wrong'))
  assert.throws(() => pairing.redeemCode(code), { code: 'code-expired' })
  assert.equal(pairing.redeemToken(token).level, 'limited')
})

test('an offer expires', (t) => {
  const pairing = new Pairing()
  const { code, token } = pairing.offer('trusted')
  sleepFor(t, PAIRING_MS)
  assert.throws(() => pairing.redeemToken(token), { code: 'link-expired' })
  assert.throws(() => pairing.redeemCode(code), { code: 'code-expired' })
})

test('a one-time code is for one device and one conversation, and both it and the unlock expire', (t) => {
  const unlocks = new Unlocks()
  const ask = () => (unlocks.request('phone', { conversationId: 'a' }), unlocks.requestOf('phone').code)
  const stale = ask()
  sleepFor(t, UNLOCK_CODE_MS)
  assert.throws(() => unlocks.unlock('phone', 'a', stale), { code: 'code-expired' })

  const code = ask()
  assert.throws(() => unlocks.unlock('tablet', 'a', code), { code: 'code-expired' })
  assert.throws(() => unlocks.unlock('phone', 'b', code), { code: 'code-expired' })
  unlocks.unlock('phone', 'a', code)
  assert.deepEqual(unlocks.conversationsOf('phone'), ['a'])
  sleepFor(t, UNLOCKED_MS)
  assert.deepEqual(unlocks.conversationsOf('phone'), [])
})
