import { Ellipsis, FolderOpen, Plus, Smartphone } from 'lucide-react'
import { useCallback, useState, type MouseEvent, type ReactElement } from 'react'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import type { ConversationEntry } from '../../../../kit/dsh/node/catalogue.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { timeAgo } from '../../../../kit/ui/time-ago.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { ConversationGroup } from '../../protocol.ts'
import { panelMessages } from '../messages.ts'
import { ConversationActions } from '../options/ConversationActions.tsx'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { conversationHash } from '../route.ts'
import { Sheet } from '../Sheet.tsx'
import './drawer.css'

const MORE_ROWS = 50

/** Shown while the next listing is on its way. */
let lastListing: ConversationGroup[] | undefined

export function Drawer({ panel }: { panel: Panel }): ReactElement {
  const t = useTexts(panelMessages)
  const { loading, retry } = useTexts(chatMessages)
  const { workspaces = [], listRevision, running, pending } = useObservable(panel.overview) ?? {}
  const isOnline = useObservable(panel.isOnline)
  const [query, setQuery] = useState('')
  const [shown, setShown] = useState<Record<string, number>>({})
  const load = useCallback(async () => {
    const listing = await panel.call('list', { query, shown })
    if (query === '') lastListing = listing
    return listing
  }, [panel, query, shown])
  const revision = [listRevision, running?.length, pending?.length, isOnline].join()
  const { value: groups = lastListing, failure, reload } = useLoaded(load, revision)

  const search = (
    <input
      type="search"
      aria-label={t.search}
      placeholder={t.search}
      maxLength={200}
      value={query}
      onChange={(event) => setQuery(event.currentTarget.value)}
    />
  )
  return (
    <Sheet place="left" label={t.conversations} heading={search} onClose={panel.closeSheet}>
      <nav className="sk-drawer-list">
        <Problem failure={failure} action={{ label: retry, run: reload }} />
        {!groups && !failure && <p className="sk-pulse">{loading}</p>}
        {groups?.length === 0 && <p>{t.noMatches}</p>}
        {groups?.map(({ workspaceId, total, conversations }) => {
          const name = workspaces.find(({ id }) => id === workspaceId)?.title ?? t.noWorkspaceGroup
          return (
            <section key={workspaceId} aria-label={name}>
              <header>
                <h3>{name}</h3>
                {workspaceId && (
                  <IconButton icon={Plus} size={18} label={t.newIn(name)} onClick={() => panel.openNew(workspaceId)} />
                )}
              </header>
              <ul>
                {conversations.map((entry) => (
                  <Row key={entry.id} panel={panel} entry={entry} />
                ))}
              </ul>
              {total > conversations.length && (
                <button
                  type="button"
                  className="sk-row sk-more"
                  onClick={() => setShown({ ...shown, [workspaceId]: conversations.length + MORE_ROWS })}
                >
                  {t.showMore(total - conversations.length)}
                </button>
              )}
            </section>
          )
        })}
      </nav>
      <footer>
        <Button icon={FolderOpen} onClick={() => panel.sheet.set({ kind: 'files' })}>
          {t.files}
        </Button>
        <Button icon={Smartphone} onClick={() => panel.sheet.set({ kind: 'device' })}>
          {t.thisDevice}
        </Button>
      </footer>
    </Sheet>
  )
}

function Row({ panel, entry: { id, title, updatedAt } }: { panel: Panel; entry: ConversationEntry }): ReactElement {
  const t = useTexts(panelMessages)
  const [isOpen, setIsOpen] = useState(false)
  const { running, pending } = useObservable(panel.overview) ?? {}
  const isWaiting = pending?.some(({ conversationId }) => conversationId === id)
  const badge = isWaiting ? 'waiting' : running?.includes(id) ? 'running' : undefined
  const name = title || t.untitled
  const open = (event: MouseEvent): void => {
    event.preventDefault()
    panel.open(id)
  }
  return (
    <li>
      <a
        className="sk-row"
        href={conversationHash(id)}
        aria-current={panel.screen.get()?.conversation.id === id}
        onClick={open}
      >
        <span>{name}</span>
        <small data-badge={badge}>{badge ? t.badges[badge] : timeAgo(updatedAt)}</small>
      </a>
      <IconButton
        icon={Ellipsis}
        label={t.actionsFor(name)}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      />
      {isOpen && <ConversationActions panel={panel} conversationId={id} title={title} />}
    </li>
  )
}
