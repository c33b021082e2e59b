import type { ReactElement } from 'react'
import { useTexts } from '../../../ui/locale.ts'
import { TextButton } from '../../../ui/TextButton.tsx'
import { useArmed } from '../../../ui/use-armed.ts'
import type { Answer, Interaction } from '../../interactions.ts'
import { chatMessages } from '../messages.ts'
import { ApprovalCard } from './ApprovalCard.tsx'
import { QuestionCard } from './QuestionCard.tsx'
import type { CardProps } from './responder.ts'
import './requests.css'

interface RequestViewProps extends Omit<CardProps<Interaction>, 'stop'> {
  begun: Answer[] | undefined
  onChange: (answers: Answer[]) => void
  onStop: () => void
}

/** An approval or a question, in the composer's place. */
export function RequestView({ request, onStop, ...props }: RequestViewProps): ReactElement {
  const t = useTexts(chatMessages)
  const stop = (
    <TextButton disabled={!useArmed(request.id)} onClick={onStop}>
      {t.stop}
    </TextButton>
  )
  return request.kind === 'approval' ? (
    <ApprovalCard {...props} {...{ request, stop }} />
  ) : (
    <QuestionCard {...props} {...{ request, stop }} />
  )
}
