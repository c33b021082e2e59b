import { Pencil, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { MemoryView } from '../../state.ts'
import { Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { ChangeList } from './ChangeList.tsx'
import { LineForm } from './LineForm.tsx'
import { panelMessages } from './messages.ts'

export function MemoryTab(props: ViewProps): ReactElement {
  const t = useTexts(panelMessages)
  const [query, setQuery] = useState('')
  const { value, failure } = useView(props, 'memory', { query })
  const changes = (title: string, isWaiting: boolean): ReactElement | undefined => {
    const shown = value?.changes.filter(({ state }) => (state === 'waiting') === isWaiting) ?? []
    if (shown.length === 0) return undefined
    return (
      <section aria-label={title}>
        <h3>{title}</h3>
        <ChangeList client={props.client} changes={shown} />
      </section>
    )
  }
  return (
    <>
      <input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <Problem failure={failure} />
      {value?.fault && <Notice tone="error">{value.fault}</Notice>}
      {changes(t.waiting, true)}
      {value?.scopes.map((view) => (
        <Scope key={view.scope} {...props} view={view} />
      ))}
      {changes(t.recentChanges, false)}
    </>
  )
}

function Scope({ client, conversationId, view }: ViewProps & { view: MemoryView['scopes'][number] }): ReactElement {
  const t = useTexts(panelMessages)
  const { scope, file, total, facts, fault } = view
  const [edited, setEdited] = useState<string>()
  const { run, failure } = useAction()
  const change = (edit: { added?: string; removed?: string }): Promise<unknown> =>
    client.call('changeFact', { conversationId, scope, ...edit })
  return (
    <section aria-label={t.scopes[scope]}>
      <h3>
        {t.scopes[scope]} <span>{t.count(facts.length, total)}</span>
      </h3>
      <code>{file}</code>
      {fault ? (
        <Notice tone="error">{fault}</Notice>
      ) : (
        <LineForm label={t.newFact} action={t.add} submit={(added) => change({ added })} />
      )}
      <Problem failure={failure} />
      <ul className="sk-lines">
        {[...new Set(facts)].map((fact) => (
          <li key={fact}>
            {fact === edited ? (
              <LineForm
                label={t.edit}
                action={t.save}
                initial={fact}
                submit={(added) => change({ added, removed: fact }).then(() => setEdited(undefined))}
                onCancel={() => setEdited(undefined)}
              />
            ) : (
              <>
                <span>{fact}</span>
                <IconButton icon={Pencil} size={14} label={t.edit} onClick={() => setEdited(fact)} />
                <IconButton
                  icon={Trash2}
                  size={14}
                  label={t.forget}
                  onClick={() => run(() => change({ removed: fact }))}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
