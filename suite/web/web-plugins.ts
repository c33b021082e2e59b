import type { JsonObject } from '../../kit/base/json.ts'
import type { WebPlugin } from '../../kit/contracts/web-plugin.ts'
import { contextLayer } from '../../plugins/context-layer/web/index.tsx'
import { floatingAssistant } from '../../plugins/floating-assistant/web/index.tsx'
import { openaiBridge } from '../../plugins/openai-bridge/web/index.tsx'
import { quoteAsk } from '../../plugins/quote-ask/web/index.tsx'

/** The host has checked each plugin's settings against the schema that its type comes from. */
const withCheckedSettings = <Settings>(plugin: WebPlugin<Settings>): WebPlugin<JsonObject> =>
  plugin as unknown as WebPlugin<JsonObject>

/** In the order of the settings page. */
export const webPlugins = [
  withCheckedSettings(quoteAsk),
  withCheckedSettings(openaiBridge),
  withCheckedSettings(floatingAssistant),
  withCheckedSettings(contextLayer),
]
