import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { SwitchSetting } from '../../../kit/ui/SwitchSetting.tsx'
import { TextButton } from '../../../kit/ui/TextButton.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import { useAction } from '../../../kit/ui/use-action.ts'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import { PLUGIN } from '../constants.ts'
import type { AssistantSettings } from '../settings.ts'
import { downloadTopic, type DownloadState, type SpeechApi } from '../speech-protocol.ts'
import { speechMessages } from './speech-messages.ts'
import { WhisperModelSetting } from './WhisperModelSetting.tsx'
import './speech-settings.css'

export function SpeechSettings({ link, settings, save }: SettingsCardProps<AssistantSettings>): ReactElement {
  const t = useTexts(speechMessages)
  const call = useMemo(() => link.caller<SpeechApi>(PLUGIN), [link])
  const [download, setDownload] = useState<DownloadState>()
  useEffect(() => link.follow(downloadTopic, setDownload), [link])
  const { value: status, reload } = useLoaded(
    useCallback(() => call('speechStatus', {}), [call]),
    JSON.stringify([settings, download && !download.running]),
  )
  const keyChange = useAction()
  const setKey = (key: string): void => keyChange.run(() => call('setSpeechKey', { key }).then(reload))

  const text = (field: keyof typeof t.fields): ReactElement => (
    <TextSetting {...t.fields[field]} value={settings[field]} onSave={(value) => save(field, value)} />
  )
  const choice = (field: keyof typeof t.choices): ReactElement => (
    <SelectSetting
      {...t.choices[field]}
      options={Object.entries(t.choices[field].options).map(([value, label]) => ({ value, label }))}
      value={settings[field]}
      onChange={(value) => save(field, value)}
    />
  )
  return (
    <section className="sk-setting-group sk-speech" aria-label={t.voice}>
      <h4>{t.voice}</h4>
      {text('talkShortcut')}
      <SwitchSetting {...t.sendSpoken} on={settings.sendSpoken} onChange={(on) => save('sendSpoken', on)} />
      {choice('spokenLanguage')}
      {choice('speechToText')}
      {choice('readAloud')}
      {choice('textToSpeech')}

      <details>
        <summary>
          {t.local} <small>{status && (status.command && status.model === 'ready' ? t.ready : t.notSetUp)}</small>
        </summary>
        {status?.command && <Notice tone="info">{t.found(status.command)}</Notice>}
        {status && !status.command && (
          <Notice tone="warning" action={{ label: t.lookAgain, run: reload }}>
            {t.notFound}
          </Notice>
        )}
        {text('whisperCommand')}
        {status && <WhisperModelSetting {...{ call, settings, save, download, reload }} state={status.model} />}
        {text('whisperModelsUrl')}
        {text('whisperModelFile')}
      </details>

      <details>
        <summary>{t.api}</summary>
        {text('speechApiUrl')}
        <TextSetting {...t.key} isSecret value="" placeholder={status?.hasKey ? t.keySaved : ''} onSave={setKey} />
        {status?.hasKey && <TextButton onClick={() => setKey('')}>{t.removeKey}</TextButton>}
        <FailureNotice failure={keyChange.failure} />
        {text('transcriptionModel')}
        {text('speechModel')}
        {text('speechVoice')}
      </details>
    </section>
  )
}
