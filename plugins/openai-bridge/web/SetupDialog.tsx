import { X } from 'lucide-react'
import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { Dialog } from '../../../kit/ui/Dialog.tsx'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { uiMessages } from '../../../kit/ui/messages.ts'
import { SETUP_HASH } from '../constants.ts'
import { bridgeMessages } from './messages.ts'

/** Where /setup leads. The host gives plugins no way to open its settings, so the card has a dialog of its own. */
export function SetupDialog({ children }: { children: ReactNode }): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const common = useTexts(uiMessages)
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const update = (): void => setHash(location.hash)
    addEventListener('hashchange', update)
    return () => removeEventListener('hashchange', update)
  }, [])
  if (hash !== SETUP_HASH) return null
  const close = (): void => {
    history.replaceState(history.state, '', location.pathname + location.search)
    setHash('')
  }
  return (
    <Dialog className="sk-setup" label={t.setup} onClose={close}>
      <header>
        <h2>{t.setup}</h2>
        <IconButton icon={X} label={common.close} onClick={close} />
      </header>
      {children}
    </Dialog>
  )
}
