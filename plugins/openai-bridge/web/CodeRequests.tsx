import type { ReactElement } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { bridgeMessages } from './messages.ts'
import { setupCaller, setupState } from './setup.ts'
import { ShortCode } from './ShortCode.tsx'

/** The one-time codes that limited devices have asked for, each with what it would let through. */
export function CodeRequests({ link }: { link: Link }): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const requests = useObservable(setupState)?.codeRequests ?? []
  if (requests.length === 0) return null
  const dismiss = (deviceId: string): void => void setupCaller(link)('dismissCode', { deviceId }).catch(console.error)
  return (
    <div ref={raise} className="sk-code-requests">
      {requests.map(({ deviceId, deviceName, title, subject, code }) => (
        <section key={deviceId} role="alert" aria-label={t.codeRequest}>
          <strong>{subject === undefined ? t.wantsUnlock(deviceName) : t.wantsApproval(deviceName)}</strong>
          {title && <p>{t.inConversation(title)}</p>}
          {subject !== undefined && <pre>{subject}</pre>}
          {code ? <ShortCode code={code} /> : <p>{t.triesUsedUp}</p>}
          {code && <p>{subject === undefined ? t.unlockHint : t.approvalHint}</p>}
          <Button onClick={() => dismiss(deviceId)}>{t.dismiss}</Button>
        </section>
      ))}
    </div>
  )
}

/** As a popover it lies above any dialog that is open. */
function raise(element: HTMLElement | null): void {
  if (!element) return
  element.popover = 'manual'
  element.showPopover()
}
