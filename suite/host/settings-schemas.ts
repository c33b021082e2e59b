import type { SettingsSchemas } from '../../kit/store/settings-format.ts'
import { contextSettings } from '../../plugins/context-layer/settings.ts'
import { assistantSettings } from '../../plugins/floating-assistant/settings.ts'
import { bridgeSettings } from '../../plugins/openai-bridge/settings.ts'
import { quoteAskSettings } from '../../plugins/quote-ask/settings.ts'

/** The keys of settings.json. */
export const settingsSchemas: SettingsSchemas = {
  'quote-ask': quoteAskSettings,
  'openai-bridge': bridgeSettings,
  'floating-assistant': assistantSettings,
  'context-layer': contextSettings,
}
