import { useState, type ReactElement, type ReactNode } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { Switch } from '../../../../kit/ui/Switch.tsx'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { commonMessages } from '../../common-messages.ts'
import type { PackageView, StagedView } from '../../state.ts'
import type { Client } from '../client.ts'
import { Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { extensionMessages } from './extension-messages.ts'
import { LineForm } from './LineForm.tsx'

export function PackagesTab(props: ViewProps): ReactElement {
  const { client, conversationId } = props
  const t = useTexts(extensionMessages)
  const words = useTexts(commonMessages).packages
  const { value, failure } = useView(props, 'packages')
  const [staged, setStaged] = useState<StagedView>()
  const stage = async (fetch: () => Promise<StagedView>): Promise<void> => {
    if (staged) await client.call('settleInstall', { code: staged.code, isConfirmed: false })
    setStaged(undefined)
    setStaged(await fetch())
  }
  return (
    <>
      <section aria-label={t.installTitle}>
        <h3>{t.installTitle}</h3>
        <LineForm
          label={t.source}
          action={t.fetch}
          submit={(source) => stage(() => client.call('stagePackage', { conversationId, source }))}
        />
        {staged && <Review key={staged.code} {...{ client, staged }} onDone={() => setStaged(undefined)} />}
      </section>
      <Problem failure={failure} />
      {value && (
        <section aria-label={t.installed}>
          <h3>{t.installed}</h3>
          {value.packages.length === 0 && <p className="sk-hint">{words.none}</p>}
          <ul className="sk-cards">
            {value.packages.map((known) => (
              <Installed
                key={known.id}
                {...{ client, known }}
                update={() => stage(() => client.call('stageUpdate', { id: known.id }))}
              />
            ))}
          </ul>
        </section>
      )}
      {value?.skillProblems.map((problem) => (
        <Notice key={problem} tone="warning">
          {problem}
        </Notice>
      ))}
      <p className="sk-hint">{t.aboutPackages}</p>
    </>
  )
}

function Review({ client, staged, onDone }: { client: Client; staged: StagedView; onDone: () => void }): ReactElement {
  const t = useTexts(extensionMessages)
  const words = useTexts(commonMessages).packages
  const { run, isBusy, failure } = useAction()
  const { code, replaces } = staged
  const settle = (isConfirmed: boolean): void =>
    run(() => client.call('settleInstall', { code, isConfirmed }).then(onDone))
  return (
    <ul className="sk-cards sk-review">
      <PackageCard known={staged}>
        {replaces && (
          <p className="sk-hint">{words.replaces([replaces.name, replaces.release].join(' '), replaces.source)}</p>
        )}
        <Problem failure={failure} />
        <div className="sk-actions">
          <Button tone="primary" disabled={isBusy} onClick={() => settle(true)}>
            {t.install}
          </Button>
          <Button autoFocus disabled={isBusy} onClick={() => settle(false)}>
            {t.cancel}
          </Button>
        </div>
      </PackageCard>
    </ul>
  )
}

function Installed({
  client,
  known,
  update,
}: {
  client: Client
  known: PackageView
  update: () => Promise<void>
}): ReactElement {
  const t = useTexts(extensionMessages)
  const { run, isBusy, failure } = useAction()
  const [isLeaving, setLeaving] = useState(false)
  const { id, name, isOn } = known
  const control = (
    <Switch label={name} on={isOn} onChange={(on) => run(() => client.call('switchPackage', { id, isOn: on }))} />
  )
  return (
    <PackageCard {...{ known, control }}>
      {isLeaving && (
        <Notice tone="warning" action={{ label: t.confirm, run: () => run(() => client.call('uninstall', { id })) }}>
          {t.uninstallWarning(name)}
        </Notice>
      )}
      <Problem failure={failure} />
      <div className="sk-actions">
        <TextButton disabled={isBusy} onClick={() => run(update)}>
          {t.update}
        </TextButton>
        <TextButton onClick={() => setLeaving(!isLeaving)}>{t.uninstall}</TextButton>
      </div>
    </PackageCard>
  )
}

function PackageCard({
  known,
  control,
  children,
}: {
  known: PackageView
  control?: ReactNode
  children: ReactNode
}): ReactElement {
  const t = useTexts(extensionMessages)
  const words = useTexts(commonMessages).packages
  const { kind, name, release, description, source, skills, runs, problems } = known
  return (
    <li aria-label={name}>
      <header>
        <b>{name}</b>
        <small>{[t.kinds[kind], release].filter(Boolean).join(' · ')}</small>
        {control}
      </header>
      {description && <p>{description}</p>}
      <code>{source}</code>
      {kind === 'plugin' && skills.length > 0 && <p className="sk-hint">{words.skills(skills)}</p>}
      {runs.length > 0 && <p className="sk-hint">{words.wouldRun}</p>}
      {runs.map((server) => (
        <pre key={server.name}>{`${server.name}: ${server.command}`}</pre>
      ))}
      {problems.map((problem) => (
        <Notice key={problem} tone="warning">
          {problem}
        </Notice>
      ))}
      {children}
    </li>
  )
}
