// Sets a host up for tests through its API, since newer hosts have no settings.yaml.
import type { HostClient } from './host-client.ts'

export type HostSettings = Record<string, object>

/** The pinned host's, which tests name. Newer hosts have others (packages/llm/llm-deepseek/src/models.ts @eb0a43c7). */
const PINNED_MODELS: HostSettings = {
  'llm-deepseek': {
    models: [
      { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' },
      { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro' },
    ],
  },
  'agent-default-model': { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
}

export async function configure(host: HostClient, settings: HostSettings = {}): Promise<void> {
  const layers = [await welcomeNoticeSeen(host), (await host.hasGateway()) ? PINNED_MODELS : {}, settings]
  for (const [ns, patch] of layers.flatMap((layer) => Object.entries(layer))) {
    await host.api('settings.update', { ns, patch })
  }
}

/**
 * The notice's version and its place in the settings differ between hosts, and only the page's script knows them
 * (packages/client/ui-settings-models/src/onboarding-copy.ts @eb0a43c7 and @f7ef25e8).
 */
async function welcomeNoticeSeen(host: HostClient): Promise<HostSettings> {
  const page = await (await host.fetch('/')).text()
  const path = /"url":"([^"]*-ui-settings-models\/client\.js[^"]*)"/.exec(page)?.[1]
  const script = path ? await (await host.fetch(JSON.parse(`"${path}"`) as string)).text() : ''
  const constant = (name: string): string | undefined =>
    new RegExp(`WELCOME_NOTICE_${name} = "([^"]+)"`).exec(script)?.[1]
  const [namespace, version] = [constant('SETTINGS_NAMESPACE'), constant('VERSION')]
  if (namespace && version) return { [namespace]: { welcomeNoticeVersion: version } }
  console.warn("This host's welcome notice was not found. If it has one, it will cover the page.")
  return {}
}
