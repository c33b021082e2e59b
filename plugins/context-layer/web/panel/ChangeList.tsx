import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { timeAgo } from '../../../../kit/ui/time-ago.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { MemoryChange } from '../../state.ts'
import type { Client } from '../client.ts'
import { Problem } from '../Problem.tsx'
import { panelMessages } from './messages.ts'

export function ChangeList({ client, changes }: { client: Client; changes: MemoryChange[] }): ReactElement {
  const t = useTexts(panelMessages)
  const { run, isBusy, failure } = useAction()
  const button = (id: string, verdict: 'accept' | 'undo', label: string): ReactElement => (
    <TextButton disabled={isBusy} onClick={() => run(() => client.call('reviewChange', { id, verdict }))}>
      {label}
    </TextButton>
  )
  return (
    <>
      <ul className="sk-lines">
        {changes.map(({ id, at, project, added, removed, by, state, isUnseen }) => (
          <li key={id} data-state={state}>
            <span>
              {removed && <del>{removed}</del>} {added}
              <small>
                {[
                  t.changes[state === 'done' && !added ? 'forgotten' : state],
                  t.authors[by],
                  project ?? t.scopes.user,
                  timeAgo(at),
                ].join(' · ')}
              </small>
            </span>
            {state !== 'undone' && button(id, 'undo', state === 'waiting' ? t.decline : t.undo)}
            {(state !== 'done' || isUnseen) && button(id, 'accept', t.acceptances[state])}
          </li>
        ))}
      </ul>
      <Problem failure={failure} />
    </>
  )
}
