import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import type { Capability, CapabilityKind } from '../../state.ts'
import { panelMessages } from './messages.ts'

/** The kinds that cost tokens of their own. */
const PARTS: CapabilityKind[] = ['prompt', 'tool', 'server', 'skill', 'layer', 'history']

export const tokensOf = (items: Capability[]): number => items.reduce((sum, { tokens }) => sum + tokens, 0)

export function TokenBar({ items }: { items: Capability[] }): ReactElement {
  const t = useTexts(panelMessages)
  const parts = PARTS.map((kind) => ({ kind, tokens: tokensOf(items.filter((item) => item.kind === kind)) })).filter(
    ({ tokens }) => tokens > 0,
  )
  return (
    <figure className="sk-token-bar">
      <figcaption>{t.total(tokensOf(items.filter(({ kind }) => PARTS.includes(kind))))}</figcaption>
      <div aria-hidden>
        {parts.map(({ kind, tokens }) => (
          <span key={kind} data-kind={kind} style={{ flexGrow: tokens }} />
        ))}
      </div>
      <ul>
        {parts.map(({ kind, tokens }) => (
          <li key={kind} data-kind={kind}>
            {t.kinds[kind]} {tokens.toLocaleString('en')}
          </li>
        ))}
      </ul>
    </figure>
  )
}
