import { useState, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Switch } from '../../../../kit/ui/Switch.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { choiceMessages } from '../../choices.ts'
import { panelMessages } from '../messages.ts'
import { unpair } from '../pairing/pair.ts'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { pushSupport, subscribeToPush, unsubscribeFromPush } from '../push/subscription.ts'
import { Sheet } from '../Sheet.tsx'
import { optionMessages } from './messages.ts'

export function DeviceSheet({ panel }: { panel: Panel }): ReactElement {
  const t = useTexts(optionMessages)
  const { thisDevice } = useTexts(panelMessages)
  const { levels } = useTexts(choiceMessages)
  const { level = 'limited', hasPush = false } = useObservable(panel.overview) ?? {}
  const { run, isBusy, failure } = useAction()
  const { value: support } = useLoaded(pushSupport, isBusy)
  const [isSure, setIsSure] = useState(false)
  const setPush = (on: boolean): void => run(() => (on ? subscribeToPush : unsubscribeFromPush)(panel.call))
  return (
    <Sheet label={thisDevice} onClose={panel.closeSheet}>
      <div className="sk-setting">
        <div>
          {levels[level]}
          <p>{t.levelHints[level]}</p>
        </div>
      </div>
      <label className="sk-setting">
        <div>
          {t.notifications}
          {support && <p>{t.pushSupport[support]}</p>}
        </div>
        {(support === 'available' || hasPush) && <Switch label={t.notifications} on={hasPush} onChange={setPush} />}
      </label>
      <Problem failure={failure} />
      <Button tone="danger" disabled={isBusy} onClick={() => (isSure ? run(unpair) : setIsSure(true))}>
        {isSure ? t.reallyUnpair : t.unpair}
      </Button>
    </Sheet>
  )
}
