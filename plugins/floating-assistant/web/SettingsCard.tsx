import { useState, type ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SwitchSetting } from '../../../kit/ui/SwitchSetting.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import { mayNotify } from '../assistant/notifications.ts'
import type { AssistantSettings } from '../settings.ts'
import { cardMessages } from './messages.ts'
import { ResidentSettings } from './ResidentSettings.tsx'
import { SpeechSettings } from './SpeechSettings.tsx'

export function SettingsCard({ link, settings, save }: SettingsCardProps<AssistantSettings>): ReactElement {
  const t = useTexts(cardMessages)
  const toggle = (field: keyof typeof t.switches): ReactElement => (
    <SwitchSetting {...t.switches[field]} on={settings[field]} onChange={(on) => save(field, on)} />
  )
  return (
    <>
      <TextSetting {...t.shortcut} value={settings.shortcut} onSave={(value) => save('shortcut', value)} />
      <ResidentSettings {...{ link, settings, save }} />
      {toggle('clipboard')}
      <TextSetting {...t.translateTo} value={settings.translateTo} onSave={(value) => save('translateTo', value)} />

      <section className="sk-setting-group" aria-label={t.notifications}>
        <h4>{t.notifications}</h4>
        <NotificationPermission />
        {toggle('notifyFinished')}
        {toggle('notifyFailed')}
        {toggle('notifyApproval')}
        {toggle('notifyQuestion')}
      </section>

      <SpeechSettings {...{ link, settings, save }} />
    </>
  )
}

/** A browser asks for it only after a click. */
function NotificationPermission(): ReactElement | null {
  const t = useTexts(cardMessages)
  const [, setAnswer] = useState<NotificationPermission>()
  if (mayNotify()) return null
  if (!('Notification' in globalThis) || Notification.permission === 'denied')
    return <Notice tone="info">{t.blocked}</Notice>
  return (
    <Notice tone="info" action={{ label: t.allow, run: () => void Notification.requestPermission().then(setAnswer) }}>
      {t.needsPermission}
    </Notice>
  )
}
