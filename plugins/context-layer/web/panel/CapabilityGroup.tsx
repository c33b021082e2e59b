import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { Switch } from '../../../../kit/ui/Switch.tsx'
import type { Capability, CapabilityKind } from '../../state.ts'
import { panelMessages } from './messages.ts'
import { tokensOf } from './TokenBar.tsx'

type OnSwitch = (item: Capability, isOn: boolean) => void

interface CapabilityGroupProps {
  kind: CapabilityKind
  items: Capability[]
  onSwitch: OnSwitch
}

export function CapabilityGroup({ kind, items, onSwitch }: CapabilityGroupProps): ReactElement | null {
  const t = useTexts(panelMessages)
  if (items.length === 0) return null
  // By name, so that a row stays where it is when it is switched.
  const sorted = kind === 'layer' || kind === 'prompt' ? items : items.toSorted((a, b) => a.name.localeCompare(b.name))
  return (
    <details className="sk-group" open={kind === 'layer'} aria-label={t.kinds[kind]}>
      <summary>
        <b>{t.kinds[kind]}</b>
        <span>{t.count(items.filter(({ isOn }) => isOn !== false).length, items.length)}</span>
        <data className="sk-tokens">{t.tokens(tokensOf(items))}</data>
      </summary>
      <ul>
        {sorted.map((item, index) => (
          <Row key={`${item.name} ${index}`} {...{ item, onSwitch }} />
        ))}
      </ul>
    </details>
  )
}

function Row({ item, onSwitch }: { item: Capability; onSwitch: OnSwitch }): ReactElement {
  const t = useTexts(panelMessages)
  const [isOpen, setOpen] = useState(false)
  const { kind, name, source, tokens, isOn, text, fault } = item
  const titles: Record<string, string | undefined> = kind === 'layer' || kind === 'prompt' ? t.names : {}
  const title = kind === 'command' ? `/${name}` : (titles[name] ?? name)
  return (
    <li data-off={isOn === false}>
      <button type="button" disabled={!text} aria-expanded={text ? isOpen : undefined} onClick={() => setOpen(!isOpen)}>
        <span>{title}</span>
        <small title={source}>
          <bdi>{source}</bdi>
        </small>
      </button>
      <data className="sk-tokens">{t.tokens(tokens)}</data>
      {isOn === undefined ? <span /> : <Switch label={title} on={isOn} onChange={(on) => onSwitch(item, on)} />}
      {fault && <Notice tone="error">{fault}</Notice>}
      {isOpen && text && <pre tabIndex={0}>{text}</pre>}
    </li>
  )
}
