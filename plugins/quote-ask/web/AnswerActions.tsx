import { CornerDownLeft, GitBranch } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { TextButton } from '../../../kit/ui/TextButton.tsx'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import type { Tab } from './tab.ts'

interface AnswerActionsProps {
  answer: string
  turnIndex: number
  tab: Tab
  ended: boolean
  actions: Actions
}

export function AnswerActions({ answer, turnIndex, tab, ended, actions }: AnswerActionsProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  // A conversation cannot be deleted, so a double click must not make two.
  const [keeping, setKeeping] = useState(false)
  const keep = (): void => {
    setKeeping(true)
    void actions.keep(tab, turnIndex).then(() => setKeeping(false))
  }
  return (
    <>
      <TextButton onClick={() => actions.sendToMainChat(answer)}>
        <CornerDownLeft size={14} aria-hidden />
        {t.sendToMain}
      </TextButton>
      {!ended && (
        <TextButton disabled={keeping} onClick={keep}>
          <GitBranch size={14} aria-hidden />
          {t.keep}
        </TextButton>
      )}
    </>
  )
}
