import { nanoid } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { post } from '../../../../kit/chat/link/web/post.ts'
import { scaledDown } from '../../../../kit/ui/photo.ts'
import { API_PATH, MAX_UPLOAD_BYTES } from '../../constants.ts'
import type { Uploaded } from '../../protocol.ts'

/** The files that are on their way into one conversation's draft. They go on while it is off screen. */
export class Uploads {
  readonly running = new Cell<{ id: string; name: string; cancel: () => void }[]>([])

  async send(
    chosen: File,
    { workspace = '', isPhoto }: { workspace?: string; isPhoto: boolean },
    onArrival: (file: Uploaded) => void,
  ): Promise<void> {
    const id = nanoid()
    const request = new AbortController()
    this.running.set([...this.running.get(), { id, name: chosen.name, cancel: () => request.abort() }])
    try {
      const file = isPhoto ? await scaledDown(chosen) : chosen
      if (file.size > MAX_UPLOAD_BYTES) throw new CodedError('too-large', `${file.name} is too large`)
      const query = new URLSearchParams({ workspace, name: file.name }).toString()
      onArrival((await post(`${API_PATH}/upload?${query}`, file, { signal: request.signal })) as Uploaded)
    } catch (error) {
      if (!request.signal.aborted) throw error
    } finally {
      this.running.set(this.running.get().filter((other) => other.id !== id))
    }
  }
}
