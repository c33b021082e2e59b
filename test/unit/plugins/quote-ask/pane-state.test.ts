import assert from 'node:assert/strict'
import { test } from 'node:test'
import { syncTabs } from '../../../../plugins/quote-ask/web/pane-state.ts'

const chat = (id) => ({ id, conversationId: 'main', title: id, running: false })

test('a side chat missing from the list was closed, has ended, or is not there yet', () => {
  const tabs = [
    { ...chat('closed'), epoch: 'now' },
    { ...chat('ended'), epoch: 'before', running: true },
    chat('opening'),
  ]
  assert.deepEqual(syncTabs(tabs, { epoch: 'now', chats: [chat('elsewhere')] }), [
    { ...chat('ended'), epoch: 'before', ended: true },
    chat('opening'),
    { ...chat('elsewhere'), epoch: 'now' },
  ])
})
