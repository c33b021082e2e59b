// Mono samples from -1 to 1, at SAMPLE_RATE.
import { SAMPLE_RATE } from '../../speech.ts'

const HEADER_BYTES = 44
const FRAME = SAMPLE_RATE / 50
/** -42 dB. */
const QUIETEST_SPEECH = 0.008
/** 120 ms: shorter than a word, and longer than the click of a key. */
const SPEECH_FRAMES = 6

/** The root mean square. */
export function loudnessOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / Math.max(1, samples.length))
}

/** Whisper makes up words for silence. Speech rises above the room's noise, which a hum or a fan does not. */
export function hasSpeech(samples: Float32Array): boolean {
  const frames = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, index) =>
    loudnessOf(samples.subarray(index * FRAME, (index + 1) * FRAME)),
  )
  const noise = frames.toSorted((a, b) => a - b)[Math.floor(frames.length / 5)] ?? 0
  const threshold = Math.max(QUIETEST_SPEECH, 2 * noise)
  let run = 0
  return frames.some((loudness) => (run = loudness > threshold ? run + 1 : 0) >= SPEECH_FRAMES)
}

/** As 16-bit PCM. */
export function encodeWav(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length)
  const view = new DataView(bytes.buffer)
  const words = { 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }
  const sizes = { 4: bytes.length - 8, 16: 16, 24: SAMPLE_RATE, 28: 2 * SAMPLE_RATE, 40: 2 * samples.length }
  // PCM, one channel, two bytes a frame, 16 bits a sample.
  const format = { 20: 1, 22: 1, 32: 2, 34: 16 }
  for (const [at, word] of Object.entries(words)) bytes.set(new TextEncoder().encode(word), Number(at))
  for (const [at, size] of Object.entries(sizes)) view.setUint32(Number(at), size, true)
  for (const [at, value] of Object.entries(format)) view.setUint16(Number(at), value, true)
  samples.forEach((sample, index) => {
    view.setInt16(HEADER_BYTES + 2 * index, Math.round(Math.max(-1, Math.min(1, sample)) * 0x7fff), true)
  })
  return bytes
}
