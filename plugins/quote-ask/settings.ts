import * as Type from 'typebox'
import { SHORTCUT_PATTERN } from '../../kit/ui/shortcut.ts'

export const quoteAskSettings = Type.Object({
  enabled: Type.Boolean({ default: true }),
  shortcut: Type.String({
    default: 'Alt+Q',
    pattern: SHORTCUT_PATTERN,
    description: 'a key with Ctrl, Alt, Meta or Mod, such as "Alt+Q", or "" for none',
  }),
  /** Empty picks between English and Chinese by the selection. */
  translateTo: Type.String({ default: '', maxLength: 60 }),
})

export type QuoteAskSettings = Type.Static<typeof quoteAskSettings>
