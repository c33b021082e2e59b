import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { TitledDialog } from '../../../kit/ui/TitledDialog.tsx'
import { SETUP_HASH } from '../constants.ts'
import { bridgeMessages } from './messages.ts'

/** Where /setup leads. The host gives plugins no way to open its settings, so the card has a dialog of its own. */
export function SetupDialog({ children }: { children: ReactNode }): ReactElement | null {
  const t = useTexts(bridgeMessages)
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
    <TitledDialog title={t.setup} onClose={close}>
      {children}
    </TitledDialog>
  )
}
