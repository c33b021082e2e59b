import { nanoid } from 'nanoid'
import { useState } from 'react'
import { CodedError } from '../../../../kit/base/errors.ts'
import { post } from '../../../../kit/chat/link/web/post.ts'
import { API_PATH, MAX_UPLOAD_BYTES } from '../../constants.ts'
import type { Uploaded } from '../../protocol.ts'
import type { Conversation } from '../conversation/conversation.ts'
import type { Panel } from '../panel.ts'
import { scaledDown } from './photo.ts'

export interface Uploads {
  running: { id: string; name: string; cancel: () => void }[]
  /** The file joins the draft when it has arrived, even if the user has left the conversation. */
  start: (file: File, options: { isPhoto: boolean }) => void
}

export function useUploads({ drafts }: Panel, conversation: Conversation, workspace = ''): Uploads {
  const [running, setRunning] = useState<Uploads['running']>([])
  const upload = async (chosen: File, isPhoto: boolean): Promise<void> => {
    const id = nanoid()
    const request = new AbortController()
    setRunning((others) => [...others, { id, name: chosen.name, cancel: () => request.abort() }])
    try {
      const file = isPhoto ? await scaledDown(chosen) : chosen
      if (file.size > MAX_UPLOAD_BYTES) throw new CodedError('too-large', `${file.name} is too large`)
      const query = new URLSearchParams({ workspace, name: file.name }).toString()
      const uploaded = (await post(`${API_PATH}/upload?${query}`, file, request.signal)) as Uploaded
      drafts.add(conversation.id, { files: [uploaded] })
    } catch (error) {
      if (!request.signal.aborted) throw error
    } finally {
      setRunning((all) => all.filter((other) => other.id !== id))
    }
  }
  return { running, start: (file, { isPhoto }) => conversation.attempt(upload(file, isPhoto)) }
}
