import { KeyRound } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { Link } from '../../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../../kit/chat/web/FailureNotice.tsx'
import { Button } from '../../../../kit/ui/Button.tsx'
import { CopyButton } from '../../../../kit/ui/CopyButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { AGENT_MODEL, TOKEN_VARIABLE } from '../../constants.ts'
import type { SetupState } from '../../setup-state.ts'
import { HolderRow } from '../HolderRow.tsx'
import { setupCaller } from '../setup.ts'
import { keyMessages } from './messages.ts'
import { NewKeyForm } from './NewKeyForm.tsx'

/** API keys, and what to paste into a chat app. */
export function KeySection({ link, state }: { link: Link; state: SetupState }): ReactElement {
  const t = useTexts(keyMessages)
  const { run, failure } = useAction()
  const [isAdding, setIsAdding] = useState(false)
  const [secret, setSecret] = useState<string>()
  const { keys, keysFault, hasEnvironmentKey, panelUrl, localApiUrl, listener } = state
  const baseUrl = new URL('/v1', panelUrl).href
  const isSelfSigned = listener.state === 'listening' && listener.certificate?.isGenerated
  const setAddress = (keyId: string, address: string, isApproved: boolean): void =>
    run(() => setupCaller(link)('setKeyAddress', { keyId, address, isApproved }))
  const fields = [
    [t.baseUrl, baseUrl],
    ...(baseUrl === localApiUrl ? [] : [[t.localBaseUrl, localApiUrl]]),
    ...(secret ? [[t.apiKey, secret]] : []),
    [t.model, AGENT_MODEL],
  ]
  return (
    <section className="sk-holders sk-keys" aria-label={t.chatApps}>
      <h4>{t.chatApps}</h4>
      <p>{t.introduction}</p>
      {keysFault && <Notice tone="error">{t.keysFault(keysFault)}</Notice>}
      {(keys.length > 0 || hasEnvironmentKey) && (
        <dl>
          {fields.map(([name = '', value = '']) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <code>{value}</code>
                <CopyButton text={value} label={t.copy(name)} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {secret && (
        <Notice tone="warning" action={{ label: t.done, run: () => setSecret(undefined) }}>
          {t.shownOnce} {isSelfSigned && t.selfSigned}
        </Notice>
      )}
      {hasEnvironmentKey && <p>{t.environmentKey(TOKEN_VARIABLE)}</p>}
      <ul>
        {keys.map((key) => (
          <HolderRow key={key.id} link={link} holder={key}>
            {key.addresses?.length === 0 && key.waiting.length === 0 && <Notice tone="info">{t.noAddressYet}</Notice>}
            {key.addresses?.map((address) => (
              <Notice
                key={address}
                tone="info"
                action={{ label: t.remove, run: () => setAddress(key.id, address, false) }}
              >
                {t.worksFrom(address)}
              </Notice>
            ))}
            {key.waiting.map((address) => (
              <Notice
                key={address}
                tone="warning"
                action={{ label: t.approve, run: () => setAddress(key.id, address, true) }}
              >
                {t.triedFrom(address)}
              </Notice>
            ))}
          </HolderRow>
        ))}
      </ul>
      <FailureNotice failure={failure} />
      {isAdding ? (
        <NewKeyForm
          link={link}
          onEnd={(made) => {
            setSecret(made)
            setIsAdding(false)
          }}
        />
      ) : (
        !secret && (
          <Button icon={KeyRound} onClick={() => setIsAdding(true)}>
            {t.newKey}
          </Button>
        )
      )}
    </section>
  )
}
