import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { SwitchSetting } from '../../../../kit/ui/SwitchSetting.tsx'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { commonMessages } from '../../common-messages.ts'
import type { TeamView, WorktreeView } from '../../state.ts'
import { Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'

export function TeamTab(props: ViewProps): ReactElement {
  const t = useTexts(commonMessages).team
  const { value, failure } = useView(props, 'work')
  return (
    <>
      <Problem failure={failure} />
      {value?.team && <Team {...props} team={value.team} />}
      {value && (
        <section aria-label={t.worktrees}>
          <h3>{t.worktrees}</h3>
          {value.worktrees.length === 0 && <p className="sk-hint">{t.noWorktrees}</p>}
          <ul className="sk-cards">
            {value.worktrees.map((worktree) => (
              <Worktree key={worktree.name} {...props} worktree={worktree} />
            ))}
          </ul>
        </section>
      )}
    </>
  )
}

function Team({ client, conversationId, team }: ViewProps & { team: TeamView }): ReactElement {
  const t = useTexts(commonMessages).team
  const { run, failure } = useAction()
  return (
    <>
      {team.isPaused && <Notice tone="warning">{t.paused}</Notice>}
      <SwitchSetting
        {...t.coordinator}
        on={team.isCoordinating}
        onChange={(isOn) => run(() => client.call('setCoordinating', { conversationId, isOn }))}
      />
      <Problem failure={failure} />
      <section aria-label={t.members}>
        <h3>{t.members}</h3>
        {team.members.length === 0 && <p className="sk-hint">{t.noMembers}</p>}
        <ul className="sk-lines">
          {team.members.map(({ name, status, conversationId: id }) => (
            <li key={id} aria-label={name}>
              <span>{name}</span>
              <small data-status={status}>{t.memberStatuses[status]}</small>
              <TextButton onClick={() => run(() => client.goTo(id))}>{t.open}</TextButton>
              <TextButton
                disabled={status === 'stopped' || status === 'gone'}
                onClick={() => run(() => client.call('stopMember', { conversationId, name }))}
              >
                {t.stop}
              </TextButton>
            </li>
          ))}
        </ul>
      </section>
      {team.tasks.length > 0 && (
        <section aria-label={t.tasks}>
          <h3>{t.tasks}</h3>
          <ul className="sk-lines">
            {team.tasks.map((task) => (
              <li key={task.id}>
                <span>{`${task.id}. ${task.title}`}</span>
                <small data-status={task.status}>{t.taskState(task)}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  )
}

function Worktree({ client, conversationId, worktree }: ViewProps & { worktree: WorktreeView }): ReactElement {
  const t = useTexts(commonMessages).team
  const { run, isBusy, failure } = useAction()
  const [isMerged, setMerged] = useState(false)
  const { name, branch, diffstat, isWhole, uncommitted, unmerged } = worktree
  const hasWork = uncommitted.length > 0 || unmerged.length > 0
  const remove = (mayLoseIgnored: boolean): void =>
    run(() => client.call('removeWorktree', { conversationId, name, mayLoseIgnored }))
  const merge = (): Promise<void> => client.call('mergeWorktree', { conversationId, name }).then(setMerged)
  const open = async (): Promise<void> => client.goTo(await client.call('openWorktree', { conversationId, name }))
  return (
    <li aria-label={name}>
      <header>
        <b>{name}</b>
        <small>{t.worktreeState(worktree)}</small>
        {isMerged && !diffstat && <small role="status">{t.isMerged}</small>}
      </header>
      <code>{branch}</code>
      {diffstat && <pre>{diffstat}</pre>}
      {failure?.code === 'has-ignored' ? (
        <Notice tone="warning" action={{ label: t.removeAnyway, run: () => remove(true) }}>
          {failure.message}
        </Notice>
      ) : (
        <Problem failure={failure} />
      )}
      <div className="sk-actions">
        <TextButton disabled={isBusy || !isWhole} onClick={() => run(open)}>
          {t.open}
        </TextButton>
        <TextButton disabled={isBusy || !hasWork} onClick={() => run(merge)}>
          {t.merge}
        </TextButton>
        <TextButton disabled={isBusy} onClick={() => remove(false)}>
          {t.remove}
        </TextButton>
      </div>
    </li>
  )
}
