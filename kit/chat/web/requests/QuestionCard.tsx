import { useId, useState, type ReactElement } from 'react'
import { Button } from '../../../ui/Button.tsx'
import { fitToContent } from '../../../ui/fields.ts'
import { useTexts } from '../../../ui/locale.ts'
import { Markdown } from '../../../ui/markdown/Markdown.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useArmed } from '../../../ui/use-armed.ts'
import type { Answer, Inquiry, Question } from '../../interactions.ts'
import { FailureNotice } from '../FailureNotice.tsx'
import { isAnswered, NO_ANSWER, withOption, withOwnWords } from './answers.ts'
import { requestMessages } from './messages.ts'
import type { CardProps } from './responder.ts'

interface QuestionCardProps extends CardProps<Inquiry> {
  /** Undefined until the first is begun. */
  begun: Answer[] | undefined
  onChange: (answers: Answer[]) => void
}

export function QuestionCard({
  request,
  call,
  stop,
  askCode,
  texts,
  begun,
  onChange,
}: QuestionCardProps): ReactElement {
  const t = useTexts(requestMessages)
  const { id: interactionId, questions } = request
  const answers = begun ?? questions.map(() => NO_ANSWER)
  const { run, isBusy, failure } = useAction()
  const isArmed = useArmed(interactionId)
  const [wantsCode, setWantsCode] = useState(false)

  const isLimited = askCode !== undefined
  const left = answers.filter((answer) => !isAnswered(answer)).length
  const approvesPlan = questions.some(({ approves }, index) => approves && answers[index]?.selected.includes(approves))
  const needsCode = isLimited && approvesPlan
  const submit = (code?: string): Promise<unknown> => call('answer', { interactionId, answers, code })
  return (
    <section className="sk-request" aria-label={t.question}>
      <div className="sk-request-body">
        {questions.map((question, index) => (
          <QuestionView
            key={index}
            question={question}
            answer={answers[index] ?? NO_ANSWER}
            onChange={(answer) => onChange(answers.with(index, answer))}
          />
        ))}
        {isLimited && answers.some(({ custom }) => custom.trim()) && <p>{t.ownWordsLimit}</p>}
      </div>
      <FailureNotice texts={texts} failure={failure} />
      {needsCode && wantsCode && askCode(submit)}
      <footer>
        {stop}
        <Button disabled={isBusy || !isArmed} onClick={() => run(() => call('dismiss', { interactionId }))}>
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
