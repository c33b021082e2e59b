import { X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { explainFailure } from '../../../../kit/chat/web/messages.ts'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { Assistant } from '../assistant.ts'
import { LevelMeter } from './LevelMeter.tsx'
import { voiceMessages } from './messages.ts'
import './voice.css'

/** What listening and speaking are doing, or what went wrong with them. */
export function VoiceBar({ assistant }: { assistant: Assistant }): ReactElement {
  return (
    <>
      <Speaking assistant={assistant} />
      <Listening assistant={assistant} />
    </>
  )
}

function Speaking({ assistant }: { assistant: Assistant }): ReactElement | null {
  const t = useTexts(voiceMessages)
  const { speaker } = assistant.voice
  const [isSpeaking, failure] = [useObservable(speaker.isSpeaking), useObservable(speaker.failure)]
  const onClose = (): void => speaker.stop()
  if (failure)
    return <Bar tone="error" text={explainFailure(failure, t.failures)} close={t.dismiss} onClose={onClose} />
  return isSpeaking ? <Bar text={t.speaking} close={t.stopReading} onClose={onClose} /> : null
}

function Listening({ assistant }: { assistant: Assistant }): ReactElement | null {
  const t = useTexts(voiceMessages)
  const { voice } = assistant
  const { dictation } = voice
  const state = useObservable(dictation.state)
  const server = useObservable(assistant.state)?.settings.speechApiUrl.split('/')[2] ?? ''
  const bar = (text: string, close: string, more?: Partial<BarProps>): ReactElement => (
    <Bar {...{ text, close, ...more }} onClose={() => dictation.cancel()} />
  )
  const retry = (label: string): Action => ({ label, run: () => dictation.retry() })

  switch (state.phase) {
    case 'idle':
      return null
    case 'opening':
    case 'transcribing':
      return bar(t[state.phase], t.cancel)
    case 'recording':
      return bar(t.recording, t.cancel, {
        meter: <LevelMeter microphone={state.microphone} />,
        actions: [{ label: t.done, run: () => dictation.finish() }],
      })
    case 'silent':
      return bar(t.silent, t.dismiss)
    case 'interrupted':
      return bar(t.interrupted, t.discard, { tone: 'warning', actions: [retry(t.transcribe)] })
    case 'failed': {
      if (state.failure.code === 'no-local-speech') {
        const actions = [{ label: t.useApi, run: () => voice.retryWithApi() }, retry(t.retry)]
        return bar(t.noLocalSpeech(server), t.discard, { tone: 'warning', actions })
      }
      const text = explainFailure(state.failure, t.failures) + (state.wav ? `\n${t.kept}` : '')
      return bar(text, state.wav ? t.discard : t.dismiss, { tone: 'error', actions: [retry(t.retry)] })
    }
  }
}

interface Action {
  label: string
  run: () => Promise<void>
}

interface BarProps {
  tone?: 'warning' | 'error'
  text: string
  meter?: ReactNode
  actions?: Action[]
  /** The label of the cross. */
  close: string
  onClose: () => void
}

function Bar({ tone, text, meter, actions = [], close, onClose }: BarProps): ReactElement {
  return (
    <div className="sk-notice sk-voice" data-tone={tone}>
      <span role={tone === 'error' ? 'alert' : 'status'}>{text}</span>
      {meter}
      {actions.map(({ label, run }) => (
        <button key={label} type="button" onClick={() => void run()}>
          {label}
        </button>
      ))}
      <IconButton icon={X} size={14} label={close} onClick={onClose} />
    </div>
  )
}
