import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { MAX_RECORDING_SECONDS, SAMPLE_RATE } from '../../speech.ts'
import { loudnessOf } from './audio.ts'

const FAILURE_CODES: Record<string, string> = { NotAllowedError: 'microphone-denied', NotFoundError: 'no-microphone' }
/** The meter spans this many decibels. */
const METER_RANGE = 60

/** One recording. The microphone is in use from `open` until `release`. */
export class Microphone {
  readonly #stream: MediaStream
  readonly #recorder: MediaRecorder
  readonly #context = new AudioContext()
  readonly #analyser = new AnalyserNode(this.#context)
  readonly #startedAt = Date.now()
  readonly #recorded: Promise<Blob>

  /** `onLost` runs if the device is unplugged or the permission withdrawn. */
  static async open(onLost: () => void): Promise<Microphone> {
    if (!isSecureContext) throw new CodedError('insecure-page', 'The microphone needs HTTPS or localhost')
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } }).catch((error: unknown) => {
      throw new CodedError(FAILURE_CODES[(error as Error).name] ?? 'microphone-failed', messageOf(error))
    })
    for (const track of stream.getTracks()) track.onended = onLost
    return new Microphone(stream)
  }

  private constructor(stream: MediaStream) {
    this.#stream = stream
    this.#recorder = new MediaRecorder(stream)
    this.#recorded = new Promise((resolve) => (this.#recorder.ondataavailable = ({ data }) => resolve(data)))
    this.#recorder.start()
    this.#context.createMediaStreamSource(stream).connect(this.#analyser)
  }

  get seconds(): number {
    return (Date.now() - this.#startedAt) / 1000
  }

  /** From 0 to 1. */
  get level(): number {
    const samples = new Float32Array(this.#analyser.fftSize)
    this.#analyser.getFloatTimeDomainData(samples)
    return Math.max(0, 1 + (20 * Math.log10(loudnessOf(samples))) / METER_RANGE)
  }

  release(): void {
    this.#recorder.stop()
    for (const track of this.#stream.getTracks()) track.stop()
    this.#context.close().catch(console.error)
  }

  /** After `release`. Decoding resamples it too. */
  async samples(): Promise<Float32Array> {
    const encoded = await (await this.#recorded).arrayBuffer()
    // A recording that ended at once has no frame to decode.
    const audio = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(encoded).catch(() => undefined)
    return audio?.getChannelData(0).subarray(0, MAX_RECORDING_SECONDS * SAMPLE_RATE) ?? new Float32Array()
  }
}
