import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { encodeWav, hasSpeech } from '../../../../plugins/floating-assistant/assistant/voice/audio.ts'
import { fc } from '../../../support/property.ts'
import { lacking } from '../../../support/speech.ts'

const samples = fc.float32Array({ min: -2, max: 2, noNaN: true, maxLength: 200 })
const clipped = (sample) => Math.max(-1, Math.min(1, sample))
const second = (loudnessAt) =>
  Float32Array.from({ length: 16000 }, (_, at) => loudnessAt(at / 16000) * Math.sin(at / 5))

test('any samples come back from the WAV within half a step, and loud ones are clipped, not wrapped', () => {
  fc.assert(
    fc.property(samples, (input) => {
      const wav = Buffer.from(encodeWav(input))
      assert.deepEqual([wav.readUInt32LE(4), wav.readUInt32LE(40)], [wav.length - 8, 2 * input.length])
      input.forEach((sample, at) => assert.ok(Math.abs(wav.readInt16LE(44 + 2 * at) - clipped(sample) * 32767) <= 0.5))
    }),
  )
})

test('sox reads the WAV as 16 kHz, mono, 16 bits', { skip: lacking('sox') }, () => {
  const input = encodeWav(second(() => 0.5))
  const raw = execFileSync('sox', '-t wav - -t raw -r 16000 -c 1 -b 16 -e signed -L -'.split(' '), { input })
  assert.deepEqual(raw, Buffer.from(input.subarray(44)))
})

test('nothing, silence, a hum and a click are not speech, but a quiet word is, also over a hum', () => {
  const burst = (length, loudness, noise = 0) =>
    second((time) => (time > 0.3 && time < 0.3 + length ? loudness : noise))
  assert.deepEqual([new Float32Array(), second(() => 0), second(() => 0.1), burst(0.03, 0.9)].filter(hasSpeech), [])
  assert.ok([burst(0.25, 0.02), burst(0.25, 0.3, 0.05)].every(hasSpeech))
})
