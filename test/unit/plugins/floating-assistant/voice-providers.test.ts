import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { encodeWav } from '../../../../plugins/floating-assistant/assistant/voice/audio.ts'
import { apiProvider } from '../../../../plugins/floating-assistant/host/speech/api-provider.ts'
import { localProvider } from '../../../../plugins/floating-assistant/host/speech/local-provider.ts'
import { inUsersScript, withoutNoise } from '../../../../plugins/floating-assistant/host/speech/transcript.ts'
import { parrotModel, realWhisper, scriptAt, serve } from '../../../support/speech.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

const { signal } = new AbortController()
const wav = Buffer.from(encodeWav(Float32Array.from({ length: 32000 }, (_, at) => Math.sin(at / 5) / 2)))
const recording = { wav, language: '' }

test('the real whisper.cpp takes our arguments and audio, and its failures are named', async (t) => {
  const command = await realWhisper()
  if (!command) return t.skip('not installed: whisper-cli, or micromamba to get it')
  const model = join(await tempFolder(t), 'model.bin')
  await writeFile(model, parrotModel())
  const { transcribe } = await localProvider(command, model)
  assert.equal(withoutNoise(await transcribe(recording, signal)), 'hello')
  assert.ok(!existsSync('unused'))
  await assert.rejects(transcribe({ wav, language: 'xx' }, signal), /unknown language 'xx'/)
  await assert.rejects(transcribe({ wav: Buffer.from('No audio'), language: 'zh' }, signal), /failed to (open|read)/)
  await writeFile(model, 'No model')
  await assert.rejects(transcribe(recording, signal), /failed to initialize whisper context/)
})

test('without the program or the model there is no local provider, and a crash is named', async (t) => {
  const folder = await tempFolder(t)
  const command = await scriptAt(join(folder, 'whisper'), 'kill -ILL $$')
  assert.equal(await localProvider(join(folder, 'none'), command), undefined)
  assert.equal(await localProvider(command, join(folder, 'none')), undefined)
  const long = { wav: Buffer.alloc(4_000_000), language: '' }
  await assert.rejects((await localProvider(command, command)).transcribe(long, signal), /ended with SIGILL/)
})

test('an API failure names its cause without the key, and a redirect is not followed', async (t) => {
  const url = await serve(t, ({ url, headers }, response) => {
    if (url.startsWith('/moved')) response.writeHead(307, { location: '/odd' }).end()
    else if (url.startsWith('/odd')) response.end('<html>')
    else response.writeHead(401).end(JSON.stringify({ error: { message: `Wrong: ${headers.authorization}` } }))
  })
  const at = (path) => apiProvider({ speechApiUrl: url + path }, 'sk-secret').transcribe(recording, signal)
  await assert.rejects(at('/v1/'), { code: 'speech-api-failed', message: 'HTTP 401 Wrong: Bearer …' })
  await assert.rejects(at('/moved'), /HTTP 307/)
  await assert.rejects(at('/odd'), /no "text"/)
})

test("Whisper's marks for noise are dropped, and brackets within a sentence stay", () => {
  assert.equal(withoutNoise(' [BLANK_AUDIO]\n (wind blowing) ♪ *sighs* .\n（音乐）'), '')
  assert.equal(withoutNoise('\n [Music] Call Bo (my son)\n today. (coughs) Thanks.'), 'Call Bo (my son) today. Thanks.')
  assert.equal(withoutNoise('你好，\n世界 npm 包'), '你好，世界 npm 包')
})

test("Chinese comes out in the user's script, and Japanese is left alone", async () => {
  assert.equal(await inUsersScript('今天天氣怎麼樣', ['', 'en-US']), '今天天气怎么样')
  assert.equal(await inUsersScript('頭髮很长', ['zh-CN', 'zh-TW']), '头发很长')
  assert.equal(await inUsersScript('头发很長', ['', 'en', 'zh-TW']), '頭髮很長')
  assert.equal(await inUsersScript('東京の時間', ['zh-CN']), '東京の時間')
})
