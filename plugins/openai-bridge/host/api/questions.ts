// The agent's questions as text, and a user's message as their answers.
import type { Answer, Question } from '../../../../kit/chat/interactions.ts'
import type { ReplyTexts } from './texts.ts'

/** Questions are numbered, so options get letters while those last. */
const markOf = (index: number): string => (index < 26 ? String.fromCharCode(65 + index) : String(index + 1))

export function questionsAsText(questions: Question[], texts: ReplyTexts): string {
  const blocks = questions.flatMap(({ text, detail, options, isMultiple }, number) => [
    [questions.length > 1 && `**${number + 1}.**`, text, isMultiple && texts.severalAllowed].filter(Boolean).join(' '),
    detail,
    options
      .map(
        ({ label, description }, index) =>
          `- **${markOf(index)}.** ${[label, description].filter(Boolean).join(' – ')}`,
      )
      .join('\n'),
  ])
  const hint = questions.length > 1 ? texts.oneLineEach : questions[0]?.options[0] && texts.howToPick
  return [...blocks, hint].filter(Boolean).join('\n\n')
}

/** What cannot be told apart by question goes to each of them whole, and the model sorts it out. */
export function answersIn(message: string, questions: Question[]): Answer[] {
  const lines = message.split('\n').filter((line) => line.trim() !== '')
  return questions.map((question, index) => {
    if (questions.length === 1) return answerOf(message.trim(), question)
    if (lines.length !== questions.length) return { selected: [], custom: message.trim() }
    const numbered = new RegExp(`^\\s*${index + 1}\\s*(?:[)、:：）]|\\.(?!\\d))\\s*(?=\\S)`)
    return answerOf((lines[index] ?? '').replace(numbered, '').trim(), question)
  })
}

function answerOf(text: string, { options, isMultiple }: Question): Answer {
  const folded = (name: string): string =>
    name
      .normalize('NFKC')
      .trim()
      .replace(/[.)。]$/, '')
      .toLowerCase()
  const labels = options.map(({ label }) => label)
  const pick = (name: string): string | undefined =>
    labels.find((label) => folded(label) === folded(name)) ??
    labels.find((_, index) => folded(markOf(index)) === folded(name)) ??
    // Among labels that are numbers themselves, a number does not mean a position.
    (labels.some((label) => /\d/.test(label)) || !/^\d+$/.test(folded(name))
      ? undefined
      : labels[Number(folded(name)) - 1])
  const splittings = isMultiple ? [[text], text.split(/[,，、;；]/), text.split(/[\s,，、;；]+/)] : [[text]]
  const picks = splittings
    .map((names) => names.map(pick))
    .find((picked) => picked.every((label) => label !== undefined))
  return picks ? { selected: [...new Set(picks)], custom: '' } : { selected: [], custom: text }
}
