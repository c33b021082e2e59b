import type { Answer, Question } from '../../interactions.ts'

export const NO_ANSWER: Answer = { selected: [], custom: '' }

export function isAnswered({ selected, custom }: Answer): boolean {
  return selected.length > 0 || custom.trim() !== ''
}

/** Where one answer is wanted, an option and the user's own words replace each other. */
export function withOption({ isMultiple }: Question, answer: Answer, label: string): Answer {
  if (!isMultiple) return { selected: [label], custom: '' }
  const others = answer.selected.filter((selected) => selected !== label)
  return { ...answer, selected: others.length < answer.selected.length ? others : [...others, label] }
}

export function withOwnWords({ isMultiple }: Question, { selected }: Answer, custom: string): Answer {
  return { selected: isMultiple || custom.trim() === '' ? selected : [], custom }
}
