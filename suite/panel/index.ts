// The phone panel's entry. It is here because it joins two plugins.
import { startPanel } from '../../plugins/openai-bridge/panel/index.tsx'

void startPanel(() => import('./extras.ts'))
