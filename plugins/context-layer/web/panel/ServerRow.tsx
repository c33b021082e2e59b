import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { Switch } from '../../../../kit/ui/Switch.tsx'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { commonMessages } from '../../common-messages.ts'
import type { ServerView } from '../../state.ts'
import { Problem } from '../Problem.tsx'
import type { ViewProps } from '../use-view.ts'
import { extensionMessages } from './extension-messages.ts'
import { ServerForm } from './ServerForm.tsx'

export function ServerRow({ server, ...props }: ViewProps & { server: ServerView }): ReactElement {
  const { client, conversationId } = props
  const { id, key = '', name, origin, status, isOn, isPinned, isSignedIn, toolCount, runs, displacedBy } = server
  const t = useTexts(extensionMessages)
  const words = useTexts(commonMessages).servers
  const { run, isBusy, failure } = useAction()
  const [pending, setPending] = useState<'switch' | 'remove'>()
  const [edited, setEdited] = useState<string>()
  const [signInUrl, setSignInUrl] = useState<string>()

  const act = (task: () => Promise<unknown>): void => {
    setPending(undefined)
    run(task)
  }
  const button = (label: string, task: () => Promise<unknown>): ReactElement => (
    <TextButton disabled={isBusy} onClick={() => act(task)}>
      {label}
    </TextButton>
  )
  const setSwitch = (on: boolean): void => act(() => client.call('switchServer', { conversationId, id, key, isOn: on }))
  const remove = (): void => act(() => client.call('saveServer', { conversationId, name, replaced: name }))
  const signIn = async (): Promise<void> => {
    const url = await client.call('signIn', { conversationId, id })
    setSignInUrl(url)
    open(url, '_blank', 'noreferrer')
  }
  const isInUse = isOn && origin !== 'host' && status !== 'displaced'
  const source = isPinned ? 'project' : origin
  // The heading above already says which servers are the user's.
  const summary = [
    source !== 'sidekick' && words.origins[source],
    toolCount !== undefined && words.toolCount(toolCount),
  ]

  return (
    <li aria-label={name}>
      <header>
        <b>{name}</b>
        <small data-status={status}>{words.statuses[status]}</small>
        <small>{summary.filter(Boolean).join(' · ')}</small>
        {origin !== 'host' && (
          <Switch label={name} on={isOn} onChange={(on) => (on && isPinned ? setPending('switch') : setSwitch(on))} />
        )}
      </header>
      {runs && <code>{runs}</code>}
      {pending === 'switch' && (
        <Notice tone="warning" action={{ label: t.trustAndStart, run: () => setSwitch(true) }}>
          {t.fromProject(server.file ?? '')}
        </Notice>
      )}
      {pending === 'remove' && (
        <Notice tone="warning" action={{ label: t.confirm, run: remove }}>
          {t.removeServer(name)}
        </Notice>
      )}
      {displacedBy && <p className="sk-hint">{t.displaced(displacedBy)}</p>}
      <Problem failure={status === 'failed' ? server.failure : failure} />
      {signInUrl && !isSignedIn && (
        <a href={signInUrl} target="_blank" rel="noreferrer">
          {t.signInPage}
        </a>
      )}
      <Details server={server} />
      {edited === undefined ? (
        <div className="sk-actions">
          {isInUse && isSignedIn === false && status === 'needs-sign-in' && button(t.signIn, signIn)}
          {isInUse && isSignedIn && button(t.signOut, () => client.call('signOut', { conversationId, id }))}
          {isInUse &&
            button(status === 'idle' ? t.start : t.restart, () => client.call('restartServer', { conversationId, id }))}
          {origin === 'sidekick' && (
            <>
              {button(t.edit, () => client.call('serverText', { conversationId, name }).then(setEdited))}
              <TextButton onClick={() => setPending('remove')}>{t.remove}</TextButton>
            </>
          )}
        </div>
      ) : (
        <ServerForm {...props} initial={{ name, text: edited }} onDone={() => setEdited(undefined)} />
      )}
    </li>
  )
}

function Details({ server: { tools, log, status } }: { server: ServerView }): ReactElement {
  const t = useTexts(extensionMessages)
  return (
    <>
      {tools.length > 0 && (
        <details>
          <summary>{t.tools}</summary>
          <dl tabIndex={0}>
            {tools.map(({ name, description }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{description}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
      {log && (
        <details open={status === 'failed'}>
          <summary>{t.log}</summary>
          <pre tabIndex={0}>{log}</pre>
        </details>
      )}
    </>
  )
}
