import { QrCode as QrIcon } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { toFailure, type Failure } from '../../../kit/base/errors.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { Button } from '../../../kit/ui/Button.tsx'
import { CopyButton } from '../../../kit/ui/CopyButton.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useLatch } from '../../../kit/ui/use-latch.ts'
import type { Level, PairingOffer } from '../setup-protocol.ts'
import type { SetupState } from '../setup-state.ts'
import { LevelChoice } from './LevelChoice.tsx'
import { bridgeMessages } from './messages.ts'
import { QrCode } from './QrCode.tsx'
import { setupCaller } from './setup.ts'
import { ShortCode } from './ShortCode.tsx'

interface PairingSectionProps {
  link: Link
  state: SetupState
  isLocalOnly: boolean
}

export function PairingSection({ link, state, isLocalOnly }: PairingSectionProps): ReactElement {
  const t = useTexts(bridgeMessages)
  const [level, setLevel] = useState<Level>('limited')
  const [round, setRound] = useState(0)
  const renew = (): void => setRound(round + 1)
  return (
    <fieldset className="sk-form">
      <legend>{t.pair}</legend>
      <LevelChoice level={level} hints={t.levelHints} onChange={setLevel} />
      {round === 0 ? (
        <Button tone="primary" icon={QrIcon} onClick={renew}>
          {t.showCode}
        </Button>
      ) : (
        <>
          {isLocalOnly && <Notice tone="warning">{t.localOnly}</Notice>}
          <Offer key={`${round} ${level} ${state.panelUrl}`} {...{ link, level, renew }} open={state.offers} />
        </>
      )}
    </fieldset>
  )
}

interface OfferProps {
  link: Link
  level: Level
  open: SetupState['offers']
  renew: () => void
}

/** An offer to pair, which stands for as long as it is on screen. */
function Offer({ link, level, open, renew }: OfferProps): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const [offer, setOffer] = useState<PairingOffer>()
  const [failure, setFailure] = useState<Failure>()
  useEffect(() => {
    const call = setupCaller(link)
    const offered = call('offerPairing', { level })
    offered.then(setOffer, (error: unknown) => setFailure(toFailure(error)))
    // If this fails, the offer still expires.
    return () => void offered.then(({ id }) => call('withdrawOffer', { offerId: id })).catch(() => undefined)
  }, [level, link])

  // The answer to the call can arrive before the state that lists the offer.
  const listed = open.find(({ id }) => id === offer?.id)
  const wasListed = useLatch(listed !== undefined)

  const again = { label: t.newCode, run: renew }
  if (failure) return <FailureNotice failure={failure} texts={t.failures} action={again} />
  if (!offer || !wasListed) return null
  if (!listed) {
    return (
      <Notice tone="info" action={again}>
        {t.offerEnded}
      </Notice>
    )
  }
  return (
    <div className="sk-offer">
      <QrCode text={offer.url} label={t.qrCode} />
      <div>
        <p>
          {t.scan} <CopyButton text={offer.url} label={t.copyLink} />
        </p>
        <p>
          {t.orType} <code>{offer.panelUrl}</code>
        </p>
        {listed.acceptsCode ? (
          <ShortCode code={offer.code} />
        ) : (
          <Notice tone="warning" action={again}>
            {t.codeBlocked}
          </Notice>
        )}
        <p>{t.worksOnce}</p>
      </div>
    </div>
  )
}
