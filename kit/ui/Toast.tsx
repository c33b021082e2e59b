import { useEffect, type ReactElement } from 'react'
import type { Cell } from '../base/observable.ts'
import { useObservable } from './use-observable.ts'
import './controls.css'

const SHOWN_MS = { info: 2000, error: 6000 }

export interface ToastMessage {
  text: string
  tone: keyof typeof SHOWN_MS
}

/** Shows what is put into `message` for a moment, then clears it. */
export function Toast({ message }: { message: Cell<ToastMessage | undefined> }): ReactElement | null {
  const shown = useObservable(message)
  useEffect(() => {
    if (!shown) return
    const timer = setTimeout(() => message.set(undefined), SHOWN_MS[shown.tone])
    return () => clearTimeout(timer)
  }, [message, shown])
  if (!shown) return null
  return (
    <div className="sk-toast" role={shown.tone === 'error' ? 'alert' : 'status'}>
      {shown.text}
    </div>
  )
}
