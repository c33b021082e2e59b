// The phone panel's entry. It is here because it joins two plugins.
import { startPanel } from '../../plugins/openai-bridge/panel/index.tsx'

void startPanel(async () => (await import('../../plugins/quote-ask/panel/index.tsx')).SideSheet)
