// Setting speech up on the card: the program, its model and the API's key.
import assert from 'node:assert/strict'
import { statSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { scriptAt, serve } from '../../support/speech.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const downloadedBytes = () => statSync(fx.rig.stateFile('whisper/ggml-base.bin.part'), { throwIfNoEntry: false })?.size

test('the card finds the program, downloads with progress, cancel, resume and a checksum, and hides the key', async (t) => {
  const whisper = join(fx.rig.folder, 'whisper')
  await scriptAt(whisper, 'true')
  const requests = []
  const mirror = await serve(t, ({ url, headers }, response) => {
    if (requests.push([url, headers.range]) > 1) response.writeHead(206).end('y'.repeat(600))
    else response.writeHead(200, { 'content-length': 1000 }).write('x'.repeat(400))
  })
  await fx.rig.setAssistant({ whisperCommand: whisper, whisperModelsUrl: mirror })
  const ui = await fx.open()
  await ui.openSettings()
  const card = ui.page.getByRole('region', { name: 'Voice' })
  const click = (name) => card.getByRole('button', { name, exact: true }).click()
  await card.getByText('whisper.cpp on this computer').click()
  await card.getByText(`Found ${whisper}`).waitFor()
  await click('Download')
  await card.getByText('40%').waitFor()
  await until(downloadedBytes)
  await click('Cancel')
  await click('Resume')
  await card.getByText('had the wrong checksum').waitFor()
  assert.deepEqual(requests[1], ['/ggml-base.bin', 'bytes=400-'])
  assert.deepEqual(await readdir(fx.rig.stateFile('whisper')), [])

  await card.getByText('Speech API', { exact: true }).click()
  await card.getByLabel('API key').fill('sk-typed')
  await card.getByLabel('API key').press('Enter')
  await card.getByPlaceholder('Saved').waitFor()
  const status = JSON.stringify(await fx.rig.call('floating-assistant.speechStatus'))
  const visible = [status, await ui.page.content(), await readFile(fx.rig.settingsFile), fx.rig.host.output]
  assert.doesNotMatch(visible.join(), /sk-typed/)
  await click('Remove the key')
  await card.getByPlaceholder('Saved').waitFor({ state: 'detached' })
})

test('a download that a kill has cut short goes on from where it was', async (t) => {
  const ranges = []
  const mirror = await serve(t, ({ headers }, response) => {
    response.writeHead(ranges.push(headers.range) > 1 ? 206 : 200, { 'content-length': 1000 }).write('x'.repeat(400))
  })
  await fx.rig.setAssistant({ whisperModelsUrl: mirror })
  const downloadUpTo = async (button, size) => {
    const ui = await fx.open()
    await ui.openSettings()
    await ui.page.getByText('whisper.cpp on this computer').click()
    await ui.page.getByRole('button', { name: button, exact: true }).click()
    await until(() => downloadedBytes() === size)
  }
  await downloadUpTo('Download', 400)
  await fx.rig.host.stop('SIGKILL')
  await fx.rig.host.boot()
  await downloadUpTo('Resume', 800)
  assert.deepEqual(ranges, ['bytes=0-', 'bytes=400-'])
})
