import { Camera, FolderOpen, Paperclip, Plus, X } from 'lucide-react'
import { useRef, useState, type ChangeEvent, type ReactElement, type RefObject } from 'react'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { fileNameOf } from '../../../../kit/ui/paths/find-paths.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { Uploaded } from '../../protocol.ts'
import type { Conversation } from '../conversation/conversation.ts'
import { panelMessages } from '../messages.ts'
import type { Panel } from '../panel.ts'
import { Sheet } from '../Sheet.tsx'

interface AttachButtonProps {
  panel: Panel
  conversation: Conversation
  workspace?: string
}

export function AttachButton({ panel, conversation, workspace }: AttachButtonProps): ReactElement {
  const t = useTexts(panelMessages)
  const [isOpen, setIsOpen] = useState(false)
  const [photos, files] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)]
  const choose = (input: RefObject<HTMLInputElement>): void => {
    setIsOpen(false)
    input.current?.click()
  }
  const upload = ({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void => {
    const addToDraft = (file: Uploaded): void => panel.drafts.add(conversation.id, { files: [file] })
    for (const file of input.files ?? []) {
      conversation.attempt(
        conversation.uploads.send(file, { workspace, isPhoto: input === photos.current }, addToDraft),
      )
    }
    // Or choosing the same file again would be no change.
    input.value = ''
  }
  const choosePath = (): void => {
    setIsOpen(false)
    panel.sheet.set({ kind: 'files', path: workspace })
  }
  const choices = [
    { icon: Camera, label: t.photo, run: () => choose(photos) },
    { icon: Paperclip, label: t.file, run: () => choose(files) },
    { icon: FolderOpen, label: t.insertPath, run: choosePath },
  ]
  return (
    <>
      <IconButton icon={Plus} size={20} label={t.attach} onClick={() => setIsOpen(true)} />
      <input ref={photos} type="file" accept="image/*" multiple hidden onChange={upload} />
      <input ref={files} type="file" multiple hidden onChange={upload} />
      {isOpen && (
        <Sheet label={t.attach} onClose={() => setIsOpen(false)}>
          <div>
            {choices.map(({ icon: Icon, label, run }) => (
              <button key={label} type="button" className="sk-row" onClick={run}>
                <Icon size={18} aria-hidden />
                {label}
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  )
}

interface AttachedFilesProps {
  panel: Panel
  conversation: Conversation
  files: Uploaded[]
}

export function AttachedFiles({ panel, conversation, files }: AttachedFilesProps): ReactElement | null {
  const t = useTexts(panelMessages)
  const running = useObservable(conversation.uploads.running)
  if (files.length + running.length === 0) return null
  const remove = (file: Uploaded): void =>
    panel.drafts.change(conversation.id, { files: files.filter((other) => other !== file) })
  return (
    <ul className="sk-attached">
      {files.map((file) => (
        <li key={file.path}>
          <span>{fileNameOf(file.name)}</span>
          <IconButton icon={X} label={t.removeFile(fileNameOf(file.name))} onClick={() => remove(file)} />
        </li>
      ))}
      {running.map(({ id, name, cancel }) => (
        <li key={id}>
          <span className="sk-pulse">{t.uploading(name)}</span>
          <IconButton icon={X} label={t.cancel} onClick={cancel} />
        </li>
      ))}
    </ul>
  )
}
