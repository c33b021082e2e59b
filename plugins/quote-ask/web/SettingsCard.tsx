import type { ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import type { QuoteAskSettings } from '../settings.ts'
import { quoteAskMessages } from './messages.ts'

export function SettingsCard({ settings, save }: SettingsCardProps<QuoteAskSettings>): ReactElement {
  const t = useTexts(quoteAskMessages)
  return (
    <>
      <TextSetting
        label={t.shortcut}
        hint={t.shortcutHint}
        value={settings.shortcut}
        onSave={(value) => save('shortcut', value)}
      />
      <TextSetting
        label={t.translateTo}
        hint={t.translateToHint}
        placeholder={t.automatic}
        value={settings.translateTo}
        onSave={(value) => save('translateTo', value)}
      />
    </>
  )
}
