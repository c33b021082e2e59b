import Type from 'typebox'
import { SHORTCUT_PATTERN } from '../../kit/ui/shortcut.ts'
import { speechSettings } from './speech-settings.ts'

const on = Type.Boolean({ default: true })
const text = Type.String({ default: '', maxLength: 500 })
const shortcut = (usual: string): Type.TString =>
  Type.String({
    default: usual,
    pattern: SHORTCUT_PATTERN,
    description: `a key with Ctrl, Alt, Meta or Mod, such as "${usual}", or empty`,
  })

export const assistantSettings = Type.Object({
  enabled: on,
  /** In the host's page. */
  shortcut: shortcut('Alt+A'),
  resident: Type.Boolean({ default: false }),
  /** In any app, while resident. */
  hotkey: shortcut('Mod+Shift+Space'),
  /** The program that shows the resident window. Empty means the first that is found. */
  browser: text,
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
