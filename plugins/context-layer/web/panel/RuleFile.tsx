import { Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { RULE_EFFECTS } from '../../constants.ts'
import type { RuleEffect, RuleFileView } from '../../state.ts'
import { Problem } from '../Problem.tsx'
import type { ViewProps } from '../use-view.ts'
import { LineForm } from './LineForm.tsx'
import { panelMessages } from './messages.ts'

const EXAMPLES: Record<RuleEffect, string> = { deny: 'Read(.env)', ask: 'Bash(git push *)', allow: 'Bash(npm test *)' }

export function RuleFile({ client, conversationId, file }: ViewProps & { file: RuleFileView }): ReactElement {
  const t = useTexts(panelMessages)
  const { level, path, rules, untrusted, fault } = file
  const [newEffect, setNewEffect] = useState<RuleEffect>('deny')
  const { run, failure } = useAction()
  const edit = (effect: RuleEffect, rule: string, isPresent: boolean): Promise<unknown> =>
    client.call('editRule', { conversationId, level, effect, rule, isPresent })
  const trust = (hash: string): void => run(() => client.call('trust', { conversationId, hash }))
  return (
    <section aria-label={t.levels[level]}>
      <h3>{t.levels[level]}</h3>
      <code>{path}</code>
      {untrusted && (
        <Notice tone="warning" action={{ label: t.trust, run: () => trust(untrusted.hash) }}>
          {t.untrusted}
          {untrusted.lines.map((line, index) => (
            <code key={index}>{line}</code>
          ))}
        </Notice>
      )}
      {fault ? (
        <Notice tone="error">{t.brokenRules(fault)}</Notice>
      ) : (
        <LineForm
          label={t.newRule}
          placeholder={t.example(EXAMPLES[newEffect])}
          action={t.add}
          submit={(rule) => edit(newEffect, rule, true)}
        >
          <select
            aria-label={t.effect}
            value={newEffect}
            onChange={(event) => setNewEffect(event.target.value as RuleEffect)}
          >
            {RULE_EFFECTS.map((effect) => (
              <option key={effect} value={effect}>
                {t.effects[effect]}
              </option>
            ))}
          </select>
        </LineForm>
      )}
      <Problem failure={failure} />
      <ul className="sk-lines">
        {rules.map(({ effect, text }, index) => (
          <li key={index} data-off={effect === 'allow' && untrusted !== undefined}>
            <b data-effect={effect}>{t.effects[effect]}</b>
            <span>
              <code>{text}</code>
            </span>
            <IconButton icon={Trash2} size={14} label={t.remove} onClick={() => run(() => edit(effect, text, false))} />
          </li>
        ))}
      </ul>
    </section>
  )
}
