import type { ReactElement } from 'react'
import type { ComposerProps } from '../../../../kit/dsh/web/composer-slots.tsx'
import { ChangeList } from '../panel/ChangeList.tsx'
import { useView, type ViewProps } from '../use-view.ts'

/** Changes to memory that no tool call in the conversation shows. */
export function UnseenChanges(props: ViewProps & ComposerProps): ReactElement | null {
  const changes = useView(props, 'glance').value?.unseenChanges ?? []
  if (changes.length === 0) return null
  return (
    <div className="sk-above-composer sk-unseen" role="status">
      <ChangeList client={props.client} changes={changes} />
    </div>
  )
}
