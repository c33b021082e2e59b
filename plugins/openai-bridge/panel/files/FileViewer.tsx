import { ArrowUp, Download, File, Folder } from 'lucide-react'
import { useCallback, useState, type ReactElement } from 'react'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { CodeBlock } from '../../../../kit/ui/markdown/CodeBlock.tsx'
import { Markdown } from '../../../../kit/ui/markdown/Markdown.tsx'
import { useBackGesture } from '../../../../kit/ui/navigation.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { fileNameOf } from '../../../../kit/ui/paths/find-paths.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { API_PATH } from '../../constants.ts'
import type { Browsed } from '../../protocol.ts'
import { mentionOf } from '../drafts.ts'
import { panelMessages } from '../messages.ts'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { Sheet } from '../Sheet.tsx'
import './files.css'

interface FileViewerProps {
  panel: Panel
  /** Without it, the viewer starts at the list of folders that can be browsed. */
  start?: string
}

export function FileViewer({ panel, start }: FileViewerProps): ReactElement {
  const t = useTexts(panelMessages)
  const { loading, retry } = useTexts(chatMessages)
  const [trail, setTrail] = useState([start])
  const path = trail.at(-1)
  const setPath = (next: string | undefined): void =>
    setTrail(next === trail.at(-2) && trail.length > 1 ? trail.slice(0, -1) : [...trail, next])
  const load = useCallback(async () => ({ asked: path, found: await panel.call('browse', { path }) }), [panel, path])
  const { value, failure: lastFailure, isLoading, reload } = useLoaded(load)
  const failure = isLoading ? undefined : lastFailure
  const found = value?.asked === path ? value?.found : undefined
  const conversationId = panel.screen.get()?.conversation.id
  const insert = (): void => {
    if (conversationId && found) panel.drafts.add(conversationId, { text: `${mentionOf(found.path)} ` }, ' ')
    panel.closeSheet()
  }
  // After a failure, "up" leads back to where the user was.
  const above = found ? found.parent : value?.asked
  const heading = (
    <>
      {path !== undefined && <IconButton icon={ArrowUp} size={20} label={t.up} onClick={() => setPath(above)} />}
      <hgroup>
        <h2>{path === undefined ? t.files : fileNameOf(path)}</h2>
        <p>{found?.path ?? path}</p>
      </hgroup>
    </>
  )
  return (
    <Sheet place="full" label={t.files} heading={heading} onClose={panel.closeSheet}>
      <div key={path} className="sk-file-content">
        {found ? <Content found={found} open={setPath} /> : !failure && <p className="sk-pulse">{loading}</p>}
        {!found && (
          <Problem
            failure={failure}
            action={failure?.code === 'unreachable' ? { label: retry, run: reload } : undefined}
          />
        )}
      </div>
      {found?.path && (
        <footer>
          {conversationId && <Button onClick={insert}>{t.insertThisPath}</Button>}
          {found.kind !== 'folder' && (
            <a className="sk-button" href={`${fileUrl(found.path)}&download`} download>
              <Download size={16} aria-hidden />
              {t.download(sizeOf(found.bytes))}
            </a>
          )}
        </footer>
      )}
      {trail.slice(1).map((_, index) => (
        <BackStep key={index} onBack={() => setTrail(trail.slice(0, index + 1))} />
      ))}
    </Sheet>
  )
}

function BackStep({ onBack }: { onBack: () => void }): null {
  useBackGesture(onBack)
  return null
}

function Content({ found, open }: { found: Browsed; open: (path: string) => void }): ReactElement {
  const t = useTexts(panelMessages)
  switch (found.kind) {
    case 'image':
      return <img src={fileUrl(found.path)} alt={fileNameOf(found.path)} />
    case 'binary':
      return <Notice tone="info">{t.noPreview}</Notice>
    case 'text': {
      const extension = /\.(\w+)$/.exec(found.path)?.[1]?.toLowerCase() ?? ''
      return (
        <>
          {found.isCut && <Notice tone="info">{t.previewCut}</Notice>}
          {extension === 'md' ? (
            <Markdown text={found.text} streaming={false} />
          ) : (
            <div className="sk-markdown">
              <CodeBlock code={found.text} language={extension} />
            </div>
          )}
        </>
      )
    }
    case 'folder':
      return (
        <>
          {found.entries.map(({ name, path, isFolder }) => (
            <button key={path} type="button" className="sk-row" onClick={() => open(path)}>
              {isFolder ? <Folder size={18} aria-hidden /> : <File size={18} aria-hidden />}
              <span>{name}</span>
            </button>
          ))}
          {found.total === 0 && <p>{t.emptyFolder}</p>}
          {found.total > found.entries.length && <p>{t.moreEntries(found.total - found.entries.length)}</p>}
        </>
      )
  }
}

function fileUrl(path: string): string {
  return `${API_PATH}/file?${new URLSearchParams({ path }).toString()}`
}

function sizeOf(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`
}
