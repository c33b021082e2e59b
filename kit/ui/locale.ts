import { Cell } from '../base/observable.ts'
import { useObservable } from './use-observable.ts'

export type Language = 'en' | 'zh'

export type Messages<Texts> = Record<Language, Texts>

/** The page's entry sets it: from the host in the host's page, from the browser elsewhere. */
export const language = new Cell<Language>('en')

/** The compiler makes sure that Chinese has every text that English has. */
export function defineMessages<Texts>(en: Texts, zh: NoInfer<Texts>): Messages<Texts> {
  return { en, zh }
}

export function textsOf<Texts>(messages: Messages<Texts>): Texts {
  return messages[language.get()]
}

export function useTexts<Texts>(messages: Messages<Texts>): Texts {
  return messages[useObservable(language)]
}
