import type { ReactElement } from 'react'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { useAction } from '../../../kit/ui/use-action.ts'
import type { AssistantSettings } from '../settings.ts'
import type { DownloadState, SpeechApi, SpeechStatus } from '../speech-protocol.ts'
import { WHISPER_MODEL_NAMES, WHISPER_MODELS } from '../speech.ts'
import { speechMessages } from './speech-messages.ts'

interface Props extends Omit<SettingsCardProps<AssistantSettings>, 'link'> {
  call: Caller<SpeechApi>
  state: SpeechStatus['model']
  download: DownloadState | undefined
  reload: () => void
}

const OPTIONS = WHISPER_MODEL_NAMES.map((value) => ({
  value,
  label: `${value} (${WHISPER_MODELS[value].mebibytes} MB)`,
}))

export function WhisperModelSetting({ call, settings, save, state, download, reload }: Props): ReactElement | null {
  const t = useTexts(speechMessages)
  const { run, failure } = useAction()
  const running = download?.running
  if (settings.whisperModelFile && !running) {
    return state === 'ready' ? null : <Notice tone="warning">{t.noModelFile}</Notice>
  }
  const cancel = (): void => run(() => call('cancelSpeechDownload', {}))
  const act = (): void =>
    run(() => call(state === 'ready' ? 'removeSpeechModel' : 'downloadSpeechModel', {}).then(reload))
  return (
    <>
      <SelectSetting
        {...t.model}
        options={OPTIONS}
        value={settings.whisperModel}
        disabled={running !== undefined}
        onChange={(model) => save('whisperModel', model)}
      />
      {running ? (
        <Notice tone="info" action={{ label: t.cancel, run: cancel }}>
          {t.downloading(running.model)} <span aria-hidden>{running.percent}%</span>
          <progress aria-label={t.downloading(running.model)} max={100} value={running.percent} />
        </Notice>
      ) : (
        <Notice tone="info" action={{ label: t.modelActions[state], run: act }}>
          {t.modelStates[state]}
        </Notice>
      )}
      <FailureNotice failure={failure ?? download?.failure} texts={t.failures} />
    </>
  )
}
