import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { Capability, CapabilityKind } from '../../state.ts'
import { Problem } from '../Problem.tsx'
import { useView, type ViewProps } from '../use-view.ts'
import { CapabilityGroup } from './CapabilityGroup.tsx'
import { Instructions } from './Instructions.tsx'
import { panelMessages } from './messages.ts'
import { TokenBar } from './TokenBar.tsx'

const GROUPS: CapabilityKind[] = ['layer', 'cli', 'tool', 'server', 'skill', 'command', 'rule', 'prompt']

export function ContextTab(props: ViewProps): ReactElement {
  const { client, conversationId } = props
  const t = useTexts(panelMessages)
  const { value, failure } = useView(props, 'capabilities')
  const switching = useAction()
  if (!value) return <Problem failure={failure} />
  const setSwitch = ({ kind, name }: Capability, isOn: boolean): void => {
    if (kind === 'prompt' || kind === 'history') return
    switching.run(() => client.call('setSwitch', { conversationId, kind, name, isOn }))
  }
  return (
    <>
      <TokenBar items={value.items} />
      <Problem failure={switching.failure ?? failure} />
      {value.isPromptFixed ? (
        <Notice tone="info">{t.promptIsFixed}</Notice>
      ) : (
        <Instructions {...props} saved={value.instructions} />
      )}
      <div>
        {GROUPS.map((kind) => (
          <CapabilityGroup
            key={kind}
            kind={kind}
            items={value.items.filter((item) => item.kind === kind)}
            onSwitch={setSwitch}
          />
        ))}
      </div>
      <p className="sk-hint">{t.aboutSwitches}</p>
    </>
  )
}
