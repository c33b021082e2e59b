// Audio takes the real way: from a file that Chromium plays as its microphone, through the page and the host.
import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { after, beforeEach, test } from 'node:test'
import { encodeWav } from '../../../plugins/floating-assistant/assistant/voice/audio.ts'
import { AssistantUi } from '../../support/assistant.ts'
import { Fixture, lastText } from '../../support/fixture.ts'
import { run } from '../../support/run.ts'
import { gate } from '../../support/scripted-model.ts'
import { lacking, scriptAt, serve } from '../../support/speech.ts'
import { until } from '../../support/until.ts'

const folder = mkdtempSync(join(tmpdir(), 'sidekick-voice-'))
const [microphone, whisper, grammar] = ['microphone.wav', 'whisper', 'phrases.jsgf'].map((name) => join(folder, name))
const fx = new Fixture({
  browserArgs: ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${microphone}%noloop`],
})
const needs = { skip: lacking('flite', 'pocketsphinx_continuous') }
const PHRASES = ['what time is it', 'open the window', 'tell me a story', 'good morning']
const RECOGNISER = `echo '[Music]'; tail -c +45 | pocketsphinx_continuous -infile /dev/stdin -jsgf ${grammar} -logfn /dev/null`

after(() => rmSync(folder, { recursive: true }))
beforeEach(async () => {
  await writeFile(grammar, `#JSGF V1.0; grammar phrases; public <phrase> = ${PHRASES.join(' | ')};`)
  await scriptAt(whisper, RECOGNISER)
  await fx.rig.setAssistant({
    ...{ whisperCommand: whisper, whisperModelFile: grammar, speechApiUrl: 'http://127.0.0.1:1', spokenLanguage: '' },
    ...{ speechToText: 'local', textToSpeech: 'local', readAloud: 'spoken', sendSpoken: false },
  })
})

const willSay = (text) => run('flite', ['-voice', 'slt', '-t', text, '-o', microphone])

/** Notes what the page does with the microphone. The voices are stand-ins: a test's Chromium has none. */
function spy() {
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
  const seen = (window.seen = { tracks: [], said: [], cancels: 0, holds: false, loudest: 0 })
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await getUserMedia(wanted)
    seen.tracks.push(...stream.getTracks())
    return stream
  }
  new MutationObserver(([{ target }]) => (seen.loudest = Math.max(seen.loudest, target.ariaValueNow))).observe(
    document,
    {
      subtree: true,
      attributeFilter: ['aria-valuenow'],
    },
  )
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super()
      this.text = text
    }
  }
  Object.assign(speechSynthesis, {
    getVoices: () => ['en-US', 'zh-CN'].map((lang) => ({ lang, localService: true })),
    cancel: () => seen.cancels++,
    speak: (utterance) => {
      seen.said.push(`${utterance.lang} ${utterance.text}`)
      if (!seen.holds) queueMicrotask(() => utterance.dispatchEvent(new Event('end')))
    },
  })
}

async function open(permissions = ['microphone']) {
  const ui = await fx.open(undefined, { permissions })
  const { page } = ui
  await page.evaluate(spy)
  await ui.composerFocused()
  const assistant = await AssistantUi.open(ui)
  await assistant.button('Talk').waitFor()
  const shows = (text) => assistant.dialog.getByText(text).waitFor()
  const spoken = () => shows(/^0:0[2-9] \/ 2:00$/)
  return {
    ...{ ui, page, assistant, shows, spoken },
    seen: (name) => page.evaluate((key) => window.seen[key], name),
    released: () => page.waitForFunction(() => window.seen.tracks.at(-1)?.readyState === 'ended'),
    drafted: (text) => until(async () => (await assistant.message.inputValue()) === text),
    dictate: async () => {
      await assistant.button('Talk').click()
      await spoken()
      await assistant.button('Talk').click()
    },
  }
}

/** An OpenAI-compatible server, which the settings then point at. */
async function speechApi(t) {
  const api = { url: '', requests: [], status: 200, seconds: 0.05 }
  api.url = await serve(t, async (request, response) => {
    const { url, headers } = request
    const body = new Response(await buffer(request), { headers })
    const isSpeech = url === '/v1/audio/speech'
    const fields = isSpeech ? await body.json() : Object.fromEntries(await body.formData())
    api.requests.push({ url, key: headers.authorization, ...fields })
    if (api.status !== 200) response.writeHead(api.status).end('{"error": {"message": "Out of credit"}}')
    else response.end(isSpeech ? encodeWav(new Float32Array(16000 * api.seconds)) : '{"text": "今天天氣怎麼樣"}')
  })
  await fx.rig.setAssistant({ speechApiUrl: `${api.url}/v1` })
  return api
}

test('a click starts and stops, the meter moves, and the words join the draft, with no file left', needs, async () => {
  await willSay('tell me a story')
  const { assistant, dictate, drafted, released, seen } = await open()
  await assistant.message.fill('Please')
  await dictate()
  await drafted('Please tell me a story')
  await released()
  assert.ok((await seen('loudest')) > 40)
  assert.equal(fx.rig.model.requests.length, 0)
  assert.doesNotMatch((await readdir(fx.rig.folder, { recursive: true })).join('\n'), /\.wav$/m)
})

test('holding the key or the button sends at once, and only a spoken question is answered aloud', needs, async () => {
  await fx.rig.setAssistant({ sendSpoken: true })
  const { page, assistant, spoken, seen } = await open()
  fx.rig.model.script('It is noon.', 'Typed answer.', 'Morning.')
  await willSay('what time is it')
  for (const key of ['Alt', 'v', 'v']) await page.keyboard.down(key)
  await spoken()
  for (const key of ['v', 'Alt']) await page.keyboard.up(key)
  await assistant.answered('It is noon.')
  assert.equal(lastText(fx.lastRequest), 'what time is it')
  await assistant.ask('Typed')
  await assistant.answered('Typed answer.')

  await willSay('good morning')
  await assistant.button('Talk').hover()
  await page.mouse.down()
  await spoken()
  await page.mouse.up()
  await until(async () => (await seen('said')).length > 1)
  assert.equal(lastText(fx.lastRequest), 'good morning')
  assert.deepEqual(await seen('said'), ['en-US It is noon.', 'en-US Morning.'])
})

test(
  'Esc cancels, hiding releases the microphone and keeps the recording, and silence is not sent',
  needs,
  async () => {
    await willSay('open the window')
    await scriptAt(whisper, `echo run >> ${whisper}.runs; ${RECOGNISER}`)
    const { ui, page, assistant, shows, spoken, released, dictate, drafted } = await open()
    await page.keyboard.press('Alt+v')
    await spoken()
    await page.keyboard.press('Escape')
    await released()

    await page.keyboard.press('Alt+v')
    await spoken()
    await assistant.button('Hide').click()
    await released()
    await AssistantUi.open(ui)
    await assistant.button('Transcribe').click()
    await drafted('open the window')

    await writeFile(microphone, encodeWav(new Float32Array(16000)))
    await dictate()
    await shows('No speech was heard.')
    assert.equal(await readFile(`${whisper}.runs`, 'utf8'), 'run\n')
  },
)

test('a recording stops at its limit', needs, async () => {
  await willSay('good morning')
  const { page, assistant, shows, spoken, released } = await open()
  await page.clock.install()
  await assistant.button('Talk').click()
  await spoken()
  await page.clock.fastForward(120_000)
  await shows('The recording was stopped.')
  await released()
})

test(
  'a denied microphone and a failed program are explained and retried, and Esc ends the program',
  needs,
  async () => {
    await willSay('good morning')
    await scriptAt(whisper, "echo 'error: out of memory' >&2; exit 3")
    const { page, assistant, shows, spoken, drafted, dictate } = await open([])
    await assistant.button('Talk').click()
    await shows('The microphone is blocked.')
    await page.context().grantPermissions(['microphone'])
    await assistant.button('Retry').click()
    await spoken()
    await assistant.button('Done').click()
    await shows('whisper.cpp failed: out of memory')
    await scriptAt(whisper, RECOGNISER)
    await assistant.button('Retry').click()
    await drafted('good morning')

    await scriptAt(
      whisper,
      `trap 'touch ${whisper}.ended; exit' TERM; touch ${whisper}.began; while sleep 0.05; do :; done`,
    )
    await dictate()
    await until(() => existsSync(`${whisper}.began`))
    await page.keyboard.press('Escape')
    await until(() => existsSync(`${whisper}.ended`))
  },
)

test(
  'with no model the API is offered, gets nothing before the click, and stands in from then on',
  needs,
  async (t) => {
    const api = await speechApi(t)
    await fx.rig.setAssistant({ whisperModelFile: '', spokenLanguage: 'zh-CN' })
    await fx.rig.call('floating-assistant.setSpeechKey', { key: 'sk-speech' })
    await willSay('good morning')
    const { assistant, shows, dictate, drafted } = await open()
    await dictate()
    await shows(`your recordings can go to ${new URL(api.url).host}`)
    assert.equal(api.requests.length, 0)
    api.status = 429
    await assistant.button('Use the API').click()
    await shows('HTTP 429 Out of credit')
    api.status = 200
    await assistant.button('Retry').click()
    await drafted('今天天气怎么样')
    const { file, ...request } = api.requests[1]
    assert.deepEqual(request, {
      url: '/v1/audio/transcriptions',
      key: 'Bearer sk-speech',
      model: 'whisper-1',
      language: 'zh',
    })
    assert.deepEqual([file.name, file.size], ['speech.wav', api.requests[0].file.size])

    const other = await speechApi(t)
    await dictate()
    await drafted('今天天气怎么样今天天气怎么样')
    assert.equal(other.requests[0].key, undefined)
  },
)

test('a reply is read as it streams, without code, once, and only in the window that asked', async (t) => {
  const api = await speechApi(t)
  await fx.rig.setAssistant({ readAloud: 'always' })
  const [first, second, rest] = [await open(), await open(), gate()]
  fx.rig.model.script(['**First** one. Sec', rest, 'ond:\n\n```sh\nrm it. now\n```\n\n你好。再见'], 'Theirs.', 'Mine.')
  await first.assistant.ask('Read to me')
  await until(async () => (await first.seen('said')).length === 1)
  await second.assistant.button('Earlier conversations').click()
  await second.assistant.button(/^Read to me/).click()
  await second.shows('one. Sec')
  rest.open()
  await second.assistant.answered('再见')
  await second.assistant.ask('From the other')
  await first.assistant.answered('Theirs.')
  await first.assistant.ask('Read to me')
  await until(async () => (await first.seen('said')).includes('en-US Mine.'))
  assert.deepEqual(await first.seen('said'), [
    'en-US First one.',
    'en-US Second:',
    'zh-CN 你好。',
    'zh-CN 再见',
    'en-US Mine.',
  ])
  assert.deepEqual(await second.seen('said'), ['en-US Theirs.'])
  assert.deepEqual(api.requests, [])
})

test('Esc stops the reading for good and leaves the window open; with no voice it says so', async () => {
  await fx.rig.setAssistant({ readAloud: 'always' })
  const [{ page, assistant, shows, seen }, rest] = [await open(), gate()]
  await page.evaluate(() => (window.seen.holds = true))
  fx.rig.model.script(['One. Two. Th', rest, 'ree.'])
  await assistant.ask('Count')
  await until(async () => (await seen('said')).length > 0)
  await page.keyboard.press('Escape')
  rest.open()
  await assistant.answered('Three.')
  assert.deepEqual([await seen('said'), await seen('cancels')], [['en-US One.'], 1])
  await page.evaluate(() => (speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: false }]))
  await assistant.ask('Again')
  await shows('no local English voice')
})

test("the API's voice is played sentence by sentence, and asked for only one ahead", async (t) => {
  const api = await speechApi(t)
  await fx.rig.setAssistant({ readAloud: 'always', textToSpeech: 'api' })
  const { assistant, shows } = await open()
  const stop = assistant.button('Stop reading (Esc)')
  fx.rig.model.script('One. Two. Three.', 'Four. Five. Six.')
  await assistant.ask('Count')
  await until(() => api.requests.length === 3)
  await stop.waitFor({ state: 'detached' })
  const request = { url: '/v1/audio/speech', key: undefined, model: 'tts-1', voice: 'alloy', response_format: 'mp3' }
  assert.deepEqual(api.requests[2], { ...request, input: 'Three.' })

  api.seconds = 60
  await assistant.ask('Go on')
  await assistant.answered('Six.')
  await until(() => api.requests.length === 5)
  await stop.click()
  api.status = 402
  await assistant.ask('More')
  await shows('The speech API failed: HTTP 402')
  assert.deepEqual(api.requests.slice(5), [{ ...request, input: 'Done.' }])
})
