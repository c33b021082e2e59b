import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { MAX_RECORDING_SECONDS } from '../../speech.ts'
import { voiceMessages } from './messages.ts'
import type { Microphone } from './microphone.ts'

const REFRESH_MS = 60

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`

export function LevelMeter({ microphone }: { microphone: Microphone }): ReactElement {
  const t = useTexts(voiceMessages)
  const meter = useRef<HTMLDivElement>(null)
  const [{ percent, seconds }, setReading] = useState({ percent: 0, seconds: 0 })
  useEffect(() => {
    // The resident window's code runs in a minimised page, whose own timers are slowed down.
    const view = meter.current?.ownerDocument.defaultView
    const read = (): void => setReading({ percent: Math.round(100 * microphone.level), seconds: microphone.seconds })
    const timer = view?.setInterval(read, REFRESH_MS)
    return () => view?.clearInterval(timer)
  }, [microphone])
  return (
    <>
      <div ref={meter} className="sk-level" role="meter" aria-label={t.level} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <small>{`${clock(seconds)} / ${clock(MAX_RECORDING_SECONDS)}`}</small>
    </>
  )
}
