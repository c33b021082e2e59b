import Type from 'typebox'
import { SHORTCUT_PATTERN } from '../../kit/ui/shortcut.ts'
import { speechSettings } from './speech-settings.ts'

const on = Type.Boolean({ default: true })
const text = Type.String({ default: '', maxLength: 500 })

export const assistantSettings = Type.Object({
  enabled: on,
  /** In the host's page. */
  shortcut: Type.String({
    default: 'Alt+A',
    pattern: SHORTCUT_PATTERN,
    description: 'a key with Ctrl, Alt, Meta or Mod, such as "Alt+A", or empty',
  }),
  /** As "provider/model". Empty means the host's default. */
  model: text,
  reasoningEffort: text,
  clipboard: on,
  translateTo: text,

  notifyFinished: on,
  notifyFailed: on,
  notifyApproval: on,
  notifyQuestion: on,

  ...speechSettings,
})

export type AssistantSettings = Type.Static<typeof assistantSettings>
