import { useId, type ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { choiceMessages } from '../choices.ts'
import type { Level } from '../setup-protocol.ts'

interface LevelChoiceProps {
  level: Level
  hints: Record<Level, string>
  onChange: (level: Level) => void
}

export function LevelChoice({ level, hints, onChange }: LevelChoiceProps): ReactElement[] {
  const { levels } = useTexts(choiceMessages)
  const group = useId()
  return (['limited', 'trusted'] as const).map((value) => (
    <label key={value} className="sk-choice">
      <input type="radio" name={group} checked={level === value} onChange={() => onChange(value)} />
      {levels[value]}
      <span>{hints[value]}</span>
    </label>
  ))
}
