import { useEffect, useState, type ReactElement } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { ModelChoice, QuoteAskApi } from '../protocol.ts'
import { quoteAskMessages } from './messages.ts'
import '../../../kit/chat/web/model-picker.css'

interface ModelPickerProps {
  link: Link
  chosen?: ModelChoice
  onChoose: (model: ModelChoice | undefined) => void
}

export function ModelPicker({ link, chosen, onChoose }: ModelPickerProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  const isOffline = useObservable(link.outage) !== undefined
  const [models, setModels] = useState<QuoteAskApi['listModels']['result']>([])
  useEffect(() => {
    if (!isOffline) link.caller<QuoteAskApi>('quote-ask')('listModels', {}).then(setModels, console.error)
  }, [isOffline, link])

  const find = (key: string): ModelChoice | undefined => models.find((model) => modelKey(model) === key)
  return (
    <select
      className="sk-model"
      aria-label={t.model}
      value={chosen ? modelKey(chosen) : ''}
      onChange={(event) => onChoose(find(event.target.value))}
    >
      <option value="">{t.mainModel}</option>
      {chosen && !find(modelKey(chosen)) && <option value={modelKey(chosen)}>{chosen.model}</option>}
      {[...new Set(models.map(({ providerName }) => providerName))].map((provider) => (
        <optgroup key={provider} label={provider}>
          {models
            .filter(({ providerName }) => providerName === provider)
            .map((model) => (
              <option key={modelKey(model)} value={modelKey(model)}>
                {model.name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  )
}
