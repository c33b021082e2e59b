import { useEffect, useState, type ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { isAppleDevice } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SwitchSetting } from '../../../kit/ui/SwitchSetting.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import { useHasLasted } from '../../../kit/ui/use-has-lasted.ts'
import type { AssistantSettings } from '../settings.ts'
import { shellTopic, type ShellState } from '../shell-state.ts'
import { residentMessages } from './resident-messages.ts'

const CHECK_MS = 10_000

export function ResidentSettings({ link, settings, save }: SettingsCardProps<AssistantSettings>): ReactElement {
  const t = useTexts(residentMessages)
  const [state, setState] = useState<ShellState>({ phase: 'off' })
  useEffect(() => link.follow(shellTopic, setState), [link])
  const { resident, hotkey, browser } = settings
  return (
    <>
      <SwitchSetting {...t.resident} on={resident} onChange={(on) => save('resident', on)} />
      {resident && (
        <>
          <TextSetting {...t.hotkey} value={hotkey} onSave={(value) => save('hotkey', value)} />
          <TextSetting {...t.browser} value={browser} onSave={(value) => save('browser', value)} />
          <Status state={state} hotkey={hotkey} />
          {state.trayFailure && <Notice tone="warning">{t.noTray(state.trayFailure.message)}</Notice>}
        </>
      )}
    </>
  )
}

function Status({ state, hotkey }: { state: ShellState; hotkey: string }): ReactElement {
  const t = useTexts(residentMessages)
  const { phase, failure, hotkeyFailure, opened } = state
  if (failure) return <Notice tone="error">{(t.failures[failure.code] ?? t.failed)(failure.message)}</Notice>
  if (phase !== 'running' || state.hotkey !== hotkey)
    return <Notice tone="info">{phase === 'elsewhere' ? t.elsewhere : t.starting}</Notice>
  if (hotkeyFailure) {
    const { code, message } = hotkeyFailure
    return <Notice tone="warning">{code === 'bad-hotkey' ? t.badHotkey : t.noHotkey(message)}</Notice>
  }
  return hotkey ? <HotkeyCheck key={hotkey} {...{ hotkey, opened }} /> : <Notice tone="info">{t.running}</Notice>
}

/** The browser reports success also for a key that another program holds, so only pressing it tells. */
function HotkeyCheck({ hotkey, opened }: { hotkey: string; opened: ShellState['opened'] }): ReactElement {
  const t = useTexts(residentMessages)
  const [check, setCheck] = useState<{ after: number; isWaiting: boolean }>()
  const works = check && opened?.isByHotkey && opened.at > check.after
  const hasRunOut = useHasLasted(check?.isWaiting === true, CHECK_MS)
  if (check?.isWaiting && (works || hasRunOut)) setCheck({ ...check, isWaiting: false })

  const keys = hotkey.replace(/\bmod\b/i, isAppleDevice() ? 'Cmd' : 'Ctrl')
  if (check?.isWaiting) return <Notice tone="info">{t.pressNow(keys)}</Notice>
  const action = { label: t.check, run: () => setCheck({ after: opened?.at ?? 0, isWaiting: true }) }
  return (
    <Notice tone={check && !works ? 'warning' : 'info'} action={action}>
      {works ? t.works : check ? t.missed : t.running}
    </Notice>
  )
}
