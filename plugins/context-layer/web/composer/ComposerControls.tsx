import { Code, Layers, ListChecks, ShieldQuestion } from 'lucide-react'
import type { ReactElement } from 'react'
import { explainFailure } from '../../../../kit/chat/web/messages.ts'
import type { ComposerProps } from '../../../../kit/dsh/web/composer-slots.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { PanelTab } from '../../state.ts'
import { contextMessages } from '../messages.ts'
import { useView, type ViewProps } from '../use-view.ts'
import { Widgets } from '../widgets/Widgets.tsx'
import { AlwaysButton } from './AlwaysButton.tsx'

export function ComposerControls(props: ViewProps & ComposerProps): ReactElement | null {
  const { client, conversationId, isPlanning, revision, approval } = props
  const t = useTexts(contextMessages)
  const { value: glance, failure } = useView(props, 'glance', { revision })
  // A subagent's conversation has nothing of its own to set.
  if (failure?.code === 'forbidden') return null
  const open = (tab: PanelTab): void => client.panel.set({ conversationId, tab })
  const [urgentTab] = glance?.attention ?? []
  const contextLabel = urgentTab ? t.needsAttention : t.context
  return (
    <div className="sk-composer-controls">
      {(glance?.mode === 'default' || glance?.mode === 'custom') && (
        <button
          type="button"
          className="sk-composer-control"
          title={t.modes[glance.mode].name}
          onClick={() => open('permissions')}
        >
          <ShieldQuestion size={14} aria-hidden />
          <span>{t.modes[glance.mode].name}</span>
        </button>
      )}
      {isPlanning !== undefined && <PlanSwitch {...props} />}
      <button
        type="button"
        className={`sk-composer-control ${urgentTab ? 'sk-attention' : ''}`}
        aria-label={contextLabel}
        title={contextLabel}
        onClick={() => open(urgentTab ?? 'context')}
      >
        <Layers size={14} aria-hidden />
        <span>{t.context}</span>
      </button>
      {approval && <AlwaysButton key={approval.buttonRow} {...{ client, conversationId, approval }} />}
      {glance?.showsWidgets && <Widgets {...{ client, conversationId }} />}
    </div>
  )
}

function PlanSwitch({ client, conversationId, isPlanning, focusComposer }: ViewProps & ComposerProps): ReactElement {
  const t = useTexts(contextMessages)
  const { run, failure } = useAction()
  const option = (plans: boolean, Icon: typeof Code, label: string): ReactElement => (
    <button
      type="button"
      className="sk-composer-control"
      aria-pressed={plans === isPlanning}
      title={label}
      onClick={() => {
        if (plans !== isPlanning) run(() => client.call('setPlanning', { conversationId, isPlanning: plans }))
        focusComposer()
      }}
    >
      <Icon size={14} aria-hidden />
      <span>{label}</span>
    </button>
  )
  return (
    <div className="sk-plan-switch" role="group" aria-label={t.planSwitch}>
      {option(false, Code, t.code)}
      {option(true, ListChecks, t.plan)}
      {failure && <small role="alert">{explainFailure(failure)}</small>}
    </div>
  )
}
