import { language } from '../../ui/locale.ts'
import type { Context } from '../context.ts'
import './theme.css'

export const APPEARANCE_SERVICES = ['locale']

interface Locale {
  getSnapshot(): { active: string }
  subscribe(listener: () => void): () => void
}

/** Adds our style sheet to the page and keeps our language that of the host. */
export function adoptHostAppearance(ctx: Context, styles: string): void {
  ctx.effect(() => {
    const tag = Object.assign(document.createElement('style'), { textContent: styles })
    document.head.append(tag)
    return () => tag.remove()
  })
  const locale = ctx.get('locale') as Locale
  const adoptLanguage = (): void => language.set(locale.getSnapshot().active.startsWith('zh') ? 'zh' : 'en')
  adoptLanguage()
  ctx.effect(() => locale.subscribe(adoptLanguage))
}
