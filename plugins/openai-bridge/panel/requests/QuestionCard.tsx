import { useEffect, useId, useState, type ReactElement } from 'react'
import type { Answer, Inquiry, Question } from '../../../../kit/dsh/node/interactions.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { fitToContent } from '../../../../kit/ui/fields.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Markdown } from '../../../../kit/ui/markdown/Markdown.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { CodePrompt } from '../pairing/CodePrompt.tsx'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { StoredItems } from '../stored-items.ts'
import { useArmed } from '../use-armed.ts'
import { isAnswered, NO_ANSWER, withOption, withOwnWords } from './answers.ts'
import { requestMessages } from './messages.ts'

/** By request, so that they outlast a reload or a look at another conversation. */
const begunAnswers = new StoredItems<Answer[]>('answers')

interface QuestionCardProps {
  panel: Panel
  inquiry: Inquiry
  stop: ReactElement
}

export function QuestionCard({ panel, inquiry, stop }: QuestionCardProps): ReactElement {
  const t = useTexts(requestMessages)
  const { id: interactionId, conversationId, questions } = inquiry
  const answers = useObservable(begunAnswers.items).get(interactionId) ?? questions.map(() => NO_ANSWER)
  useEffect(() => () => forgetSettledAnswers(panel), [panel])
  const { run, isBusy, failure } = useAction()
  const isArmed = useArmed(interactionId)
  const [wantsCode, setWantsCode] = useState(false)

  const isLimited = panel.isLimitedIn(conversationId)
  const left = answers.filter((answer) => !isAnswered(answer)).length
  const approvesPlan = questions.some(({ approves }, index) => approves && answers[index]?.selected.includes(approves))
  const needsCode = isLimited && approvesPlan
  const submit = (code?: string): Promise<unknown> => panel.call('answer', { interactionId, answers, code })
  return (
    <section className="sk-request" aria-label={t.question}>
      <div className="sk-request-body">
        {questions.map((question, index) => (
          <QuestionView
            key={index}
            question={question}
            answer={answers[index] ?? NO_ANSWER}
            onChange={(answer) => begunAnswers.set(interactionId, answers.with(index, answer))}
          />
        ))}
        {isLimited && answers.some(({ custom }) => custom.trim()) && <p>{t.ownWordsLimit}</p>}
      </div>
      <Problem failure={failure} />
      {needsCode && wantsCode && <CodePrompt {...{ panel, conversationId, interactionId }} submit={submit} />}
      <footer>
        {stop}
        <Button disabled={isBusy || !isArmed} onClick={() => run(() => panel.call('dismiss', { interactionId }))}>
          {t.skip}
        </Button>
        {!(needsCode && wantsCode) && (
          <Button
            tone="primary"
            disabled={isBusy || left > 0}
            onClick={() => (needsCode ? setWantsCode(true) : run(submit))}
          >
            {left > 0 ? t.submitWith(left) : t.submit}
          </Button>
        )}
      </footer>
    </section>
  )
}

function forgetSettledAnswers({ overview }: Panel): void {
  for (const id of begunAnswers.items.get().keys()) {
    if (!overview.get()?.pending.some((request) => request.id === id)) begunAnswers.set(id, undefined)
  }
}

interface QuestionViewProps {
  question: Question
  answer: Answer
  onChange: (answer: Answer) => void
}

function QuestionView({ question, answer, onChange }: QuestionViewProps): ReactElement {
  const t = useTexts(requestMessages)
  const group = useId()
  const { text, header, detail, options, isMultiple } = question
  return (
    <fieldset>
      <legend>
        {header && <small>{header}</small>}
        {text}
      </legend>
      {detail && <Markdown text={detail} streaming={false} />}
      {options.map(({ label, description }) => (
        <label key={label}>
          <input
            type={isMultiple ? 'checkbox' : 'radio'}
            name={group}
            checked={answer.selected.includes(label)}
            onChange={() => onChange(withOption(question, answer, label))}
          />
          <span>
            {label}
            {description && <small>{description}</small>}
          </span>
        </label>
      ))}
      <textarea
        ref={(field) => fitToContent(field)}
        rows={1}
        aria-label={options.length > 0 ? t.ownWords : t.yourAnswer}
        placeholder={options.length > 0 ? t.ownWords : t.yourAnswer}
        value={answer.custom}
        onChange={(event) => onChange(withOwnWords(question, answer, event.currentTarget.value))}
      />
    </fieldset>
  )
}
