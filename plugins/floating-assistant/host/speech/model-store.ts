import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { toFailure } from '../../../../kit/base/errors.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import type { AssistantSettings } from '../../settings.ts'
import type { DownloadState, SpeechStatus } from '../../speech-protocol.ts'
import { WHISPER_MODELS, type WhisperModel } from '../../speech.ts'
import { download, partOf } from './download.ts'
import { urlUnder } from './http.ts'

/** The Whisper models on disk, and the one download at a time that adds to them. */
export class ModelStore {
  readonly #folder: string
  readonly #onChange: (state: DownloadState) => void
  #running: { cancel: AbortController; ended: Promise<void> } | undefined

  constructor(folder: string, onChange: (state: DownloadState) => void) {
    this.#folder = folder
    this.#onChange = onChange
  }

  chosenFile({ whisperModel, whisperModelFile }: AssistantSettings): string {
    return whisperModelFile ? userPath(whisperModelFile) : this.#fileOf(whisperModel)
  }

  stateOf(file: string): SpeechStatus['model'] {
    if (existsSync(file)) return 'ready'
    return existsSync(partOf(file)) ? 'partial' : 'missing'
  }

  download(model: WhisperModel, baseUrl: string, lifetime: AbortSignal): void {
    if (this.#running) return
    const [file, cancel, { sha1, mebibytes }] = [this.#fileOf(model), new AbortController(), WHISPER_MODELS[model]]
    const signal = AbortSignal.any([cancel.signal, lifetime])
    let shown: number | undefined
    const onProgress = (received: number, total = mebibytes * 2 ** 20): void => {
      const percent = Math.min(100, Math.floor((100 * received) / total))
      if (percent !== shown) this.#onChange({ running: { model, percent } })
      shown = percent
    }
    const end = (state: DownloadState): void => {
      this.#running = undefined
      this.#onChange(state)
    }
    onProgress(0)
    const ended = download({ url: urlUnder(baseUrl, basename(file)), file, sha1, signal, onProgress }).then(
      () => end({}),
      (error: unknown) => end(signal.aborted ? {} : { failure: toFailure(error) }),
    )
    this.#running = { cancel, ended }
  }

  /** Keeps what has arrived. */
  async cancel(): Promise<void> {
    this.#running?.cancel.abort()
    await this.#running?.ended
  }

  async remove(model: WhisperModel): Promise<void> {
    const file = this.#fileOf(model)
    await Promise.all([file, partOf(file)].map((path) => rm(path, { force: true })))
  }

  #fileOf(model: WhisperModel): string {
    return join(this.#folder, `ggml-${model}.bin`)
  }
}
