// The page's half of the adapter on newer hosts. On the pinned host, the end-to-end tests cover the same ground.
import '../../../support/dom.ts'
import assert from 'node:assert/strict'
import { afterEach, beforeEach, describe, test } from 'node:test'
import { act, createElement } from 'react'
import { codeBlocksIn, codeOf } from '../../../../kit/dsh/web/code-blocks.ts'
import { addToComposer } from '../../../../kit/dsh/web/composer-slots.tsx'
import { MainComposer } from '../../../../kit/dsh/web/main-composer.ts'
import { loadRow, messagesIn, scrollConversationTo } from '../../../../kit/dsh/web/message-anchors.ts'
import { pageSeams } from '../../../../kit/dsh/web/seams.ts'
import { currentConversation, openConversation } from '../../../../kit/dsh/web/sessions.ts'
import { addSettingsPage, useCloseSettings } from '../../../../kit/dsh/web/slots.tsx'
import { GENERATIONS, StandInPage } from '../../../support/stand-in-page/index.ts'
import { approvalCard, codeBlock, conversation, group, row, thinking } from '../../../support/stand-in-page/markup.ts'
import { until } from '../../../support/until.ts'

let page: StandInPage
afterEach(() => page.close())

const FILE_CHIP = { source: 'files', ref: 'a.ts', clipboardText: '@src/a.ts' }

function selectedMessages() {
  const everything = new Range()
  everything.selectNodeContents(document.body)
  return messagesIn(page.ctx, 'main', everything).map(({ kind, ref, read }) => [kind, ref, read().text])
}

function showTurn({ isFolded }) {
  page.nodes.set('u', { data: { seq: 3 } })
  page.nodes.set('t', { data: { root: { callId: 'c1' } } })
  page.nodes.set('a', { data: { turn: 1, step: 2 } })
  const steps = row('t', 'tool-call', 'Output') + row('a', 'assistant-step', thinking('Hmm.'), 'reasoning')
  page.showRows(
    row('u', 'user', 'Question') +
      row('p', 'turn-process', 'Worked for 3 s') +
      group(steps, { isFolded }) +
      row('a', 'assistant-step', 'Answer', 'response'),
    conversation('other', row('u', 'user', 'To a subagent')),
  )
}

function composerProps() {
  const seen = {}
  act(() => addToComposer(page.ctx, 'toolbar', 'probe', (props) => void Object.assign(seen, props)))
  return seen
}

for (const generation of GENERATIONS) {
  describe(`on ${generation}`, () => {
    beforeEach(() => void (page = new StandInPage(generation)))

    test('opening a conversation makes it the one on screen', async () => {
      const current = currentConversation(page.ctx)
      const heard = [current.get()]
      current.subscribe(() => heard.push(current.get()))
      await act(() => openConversation(page.ctx, 'other'))
      assert.deepEqual(heard, ['main', 'other'])
    })

    test('the approval that waits can be allowed from beside its own buttons', async () => {
      const props = composerProps()
      const answers = []
      act(() => page.waiting.set(new Map([['main', { kind: 'question', key: 'q' }]])))
      assert.equal(props.approval, undefined)
      const approval = { kind: 'approval', key: 'approval:1', callId: 'c1', answer: (outcome) => answers.push(outcome) }
      act(() => page.waiting.set(new Map([['main', approval]])))
      page.showRows('', approvalCard('approval:1'))
      assert.equal(props.approval.ref, 'tool:c1')
      assert.equal(document.querySelector(props.approval.buttonRow).textContent, 'RejectAllow once')
      await props.approval.allowOnce()
      assert.deepEqual(answers, ['allowed-once'])
    })

    test('text goes in after the selection, and the chips before it stay', async () => {
      page.editor.items = [FILE_CHIP, ...' one two']
      page.editor.selection = { start: 2, end: 5 }
      new MainComposer(page.ctx, 'ours').insertText('main', 'Answer')
      assert.equal(page.editor.draft, '@src/a.ts one\n\nAnswer\n\n two')
      assert.equal(page.editor.items[0], FILE_CHIP)
      await until(() => document.activeElement === page.editor.root)
    })

    test('the seams say which way was found', () => {
      const { navigation, 'approval card': approvals, ...same } = pageSeams(page.ctx)
      const expected = {
        '0.1.5': ['sessions', 'pendingInteractions'],
        '0.1.7': ['uiWorkspace', 'sessionStatus'],
        trunk: ['uiWorkspace', 'pendingInteractions'],
      }
      assert.deepEqual([navigation, approvals], expected[generation])
      assert.deepEqual(same, {
        page: 'browser',
        messages: 'uiConversation',
        'message box': 'editor',
        'side panel': 'sidebar tab',
        theme: 'not found',
      })
    })
  })
}

describe('on every newer host', () => {
  beforeEach(() => void (page = new StandInPage('trunk')))

  test('a selection has each message once, and none of another conversation', () => {
    showTurn({ isFolded: false })
    assert.deepEqual(selectedMessages(), [
      ['user', 'message:3', 'Question'],
      ['tool', 'tool:c1', 'Output'],
      ['thinking', 'reply:1:2', 'Hmm.'],
      ['assistant', 'reply:1:2', 'Answer'],
    ])
  })

  test('a selection across folded steps leaves them out', () => {
    showTurn({ isFolded: true })
    assert.deepEqual(
      selectedMessages().map(([, , text]) => text),
      ['Question', 'Answer'],
    )
  })

  test("a quote's source is fetched and unfolded", async () => {
    page.session.patch({ hasMore: true })
    page.loadOlder = async () => showTurn({ isFolded: true })
    const messages = await loadRow(page.ctx, 'main', 'a')
    assert.deepEqual(
      messages.map(({ kind }) => kind),
      ['thinking', 'assistant'],
    )
    const fold = document.querySelector('[hidden]')
    fold.addEventListener('beforematch', () => fold.removeAttribute('hidden'))
    let wasFoldedAtScroll
    document.querySelector('[data-conversation-scroll]').scrollBy = () => (wasFoldedAtScroll = fold.hidden)
    scrollConversationTo(messages[0].element)
    await until(() => wasFoldedAtScroll === false)
  })

  test('a widget is known by its source, though the host labels it "Code"', () => {
    const text =
      '```math\nx\n```\n\n```html\nsame\n```\n\n- Try:\n  ```Widget wide\n  same\n  ```\n\n```text\nlast\n```'
    page.nodes.set('a', { data: { blocks: [{ kind: 'text', text }] } })
    const reply = row('a', 'assistant-step', codeBlock('same') + codeBlock('same') + codeBlock('last'))
    page.showRows(reply, conversation('other', reply))
    const found = codeBlocksIn(page.ctx, 'main', 'widget')
    assert.deepEqual(found.map(codeOf), ['same'])
    assert.ok(found[0] === document.querySelectorAll('.md-code-block')[1])
  })

  test('a conversation is blank until it has a row or a prompt', () => {
    const props = composerProps()
    act(() => page.session.patch({ blank: true }))
    assert.equal(props.isBlank, false)
    act(() => page.assembled.set({ activeTargets: new Set() }))
    assert.equal(props.isBlank, true)
    act(() => page.session.patch({ promptAttempted: true }))
    assert.equal(props.isBlank, false)
  })

  test('a chip starts a line, and becomes its text when the plugin stops', async () => {
    page.editor.items = [FILE_CHIP, ...' See']
    const composer = new MainComposer(page.ctx, 'ours')
    composer.insertChip('main', 'First', '> one')
    composer.insertChip('main', 'Second', '> two')
    assert.equal(page.editor.projection.detectText, '\uFFFC See\uFFFC \uFFFC ')
    await page.ctx.dispose()
    assert.deepEqual(page.editor.items, [FILE_CHIP, ...' See\n> one \n> two '])
  })

  test("beside a command of the host's, a chip becomes text too and nothing is lost", async () => {
    page.editor.items = [{ clipboardText: '/goal' }, ' ']
    new MainComposer(page.ctx, 'ours').insertChip('main', 'Quote', '> one')
    await page.ctx.dispose()
    assert.deepEqual(page.editor.items, [...'/goal \n> one '])
  })

  test('a draft that is being sent is left alone', () => {
    const composer = new MainComposer(page.ctx, 'ours')
    page.editor.isSending = true
    assert.throws(() => composer.insertText('main', 'Late'), { code: 'composer-unavailable' })
    assert.throws(() => composer.insertChip('main', 'Late', 'Late'), { code: 'composer-unavailable' })
    assert.equal(page.editor.draft, '')
  })

  test('the settings page can close the settings', () => {
    const Page = () => createElement('button', { onClick: useCloseSettings() })
    act(() => addSettingsPage(page.ctx, 'ours', 'Ours', () => createElement(Page)))
    document.querySelector('button').click()
    assert.equal(page.closedSettings, 1)
  })

  test('with no way to navigate, opening a conversation fails and the seams say so', async () => {
    page.ctx.provide('uiWorkspace', {})
    await assert.rejects(openConversation(page.ctx, 'other'), /no way to open/)
    assert.equal(pageSeams(page.ctx).navigation, 'not found')
  })
})
