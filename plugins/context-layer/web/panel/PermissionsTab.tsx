import { Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { MODES } from '../../constants.ts'
import type { Grant, Mode, ShownMode } from '../../state.ts'
import { contextMessages } from '../messages.ts'
import { Faults, Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { panelMessages } from './messages.ts'
import { RuleFile } from './RuleFile.tsx'

export function PermissionsTab(props: ViewProps): ReactElement {
  const t = useTexts(panelMessages)
  const { value, failure } = useView(props, 'rules')
  if (!value) return <Problem failure={failure} />
  return (
    <>
      <Problem failure={failure} />
      <Faults faults={value.faults} />
      <ModePicker {...props} mode={value.mode} />
      {value.grants.length > 0 && <Grants {...props} grants={value.grants} />}
      {value.files.map((file) => (
        <RuleFile key={file.level} {...props} file={file} />
      ))}
      <p className="sk-hint">{t.aboutRules}</p>
    </>
  )
}

function ModePicker({ client, conversationId, mode }: ViewProps & { mode: ShownMode }): ReactElement {
  const t = useTexts(panelMessages)
  const { modes } = useTexts(contextMessages)
  const { run, failure } = useAction()
  // Arrow keys pass over every option, and must not take the sandbox away on their way.
  const [isConfirming, setConfirming] = useState(false)
  const pick = (picked: Mode): void => {
    setConfirming(false)
    run(() => client.call('setMode', { conversationId, mode: picked }))
  }
  const options: ShownMode[] = mode === 'readOnly' ? [mode, ...MODES] : [...MODES]
  return (
    <fieldset className="sk-modes">
      <legend>{t.mode}</legend>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name="sk-mode"
            checked={option === mode}
            onChange={() =>
              option === 'bypassPermissions' ? setConfirming(true) : option !== 'readOnly' && pick(option)
            }
          />
          <b>{modes[option].name}</b>
          <span>{modes[option].hint}</span>
        </label>
      ))}
      {isConfirming && (
        <Notice tone="warning" action={{ label: t.confirm, run: () => pick('bypassPermissions') }}>
          {t.bypassWarning}
        </Notice>
      )}
      <Problem failure={failure} />
    </fieldset>
  )
}

function Grants({ client, conversationId, grants }: ViewProps & { grants: Grant[] }): ReactElement {
  const t = useTexts(panelMessages)
  const { run, failure } = useAction()
  return (
    <section aria-label={t.grants}>
      <h3>{t.grants}</h3>
      <ul className="sk-lines">
        {grants.map((grant) => (
          <li key={JSON.stringify(grant)}>
            <span>
              <code>{grant.subject || grant.tool}</code>
              <small>{[grant.tool, grant.folder, grant.escalation].filter(Boolean).join(' · ')}</small>
            </span>
            <IconButton
              icon={Trash2}
              size={14}
              label={t.remove}
              onClick={() => run(() => client.call('revoke', { conversationId, grant }))}
            />
          </li>
        ))}
      </ul>
      <Problem failure={failure} />
    </section>
  )
}
