import { language } from './locale.ts'

/** For a page of our own, which has no host to ask. */
export function followBrowserLanguage(): void {
  language.set(navigator.language.startsWith('zh') ? 'zh' : 'en')
  document.documentElement.lang = language.get() === 'zh' ? 'zh-CN' : 'en'
}
