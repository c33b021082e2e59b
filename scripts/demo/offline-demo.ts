import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { watchFile } from '../../kit/store/watch-file.ts'
import type { Host } from '../../test/support/host.ts'
import { ScriptedModel } from '../../test/support/scripted-model.ts'
import { demoReply } from './replies.ts'

const KEY_NAME = 'DEEPSEEK_API_KEY'
const DEMO = { provider: 'offline-demo', model: 'scripted' }
const DEFAULT_MODEL_SETTINGS = 'agent-default-model'
/** The host notices a new key shortly after the file changes. */
const RECHECK_MS = 500

/** The scripted model as a provider of its own, beside the host's real ones. */
export class OfflineDemo {
  /** The host wants a key for every provider. */
  static readonly env = { SIDEKICK_DEMO_KEY: 'none' }
  readonly patchFile: string
  readonly #host: Host
  readonly #model: ScriptedModel
  #stopWatching: (() => Promise<void>) | undefined

  static async start(host: Host): Promise<OfflineDemo> {
    const demo = new OfflineDemo(host, await ScriptedModel.start())
    const provider = {
      displayName: 'Demo 演示',
      apiKeyEnv: Object.keys(OfflineDemo.env)[0],
      api: 'openai-completions',
      baseURL: demo.#model.url,
      models: [{ id: DEMO.model, name: 'Offline demo (not an AI)', contextWindow: 200_000, maxTokens: 8000 }],
    }
    await writeFile(
      demo.patchFile,
      JSON.stringify([{ id: 'llm-pi-ai', config: { providers: { [DEMO.provider]: provider } } }]),
    )
    return demo
  }

  private constructor(host: Host, model: ScriptedModel) {
    this.patchFile = join(host.home, 'offline-demo.patch.yml')
    this.#host = host
    this.#model = model
    model.fallback = (request) => {
      // Nothing reads the record here, and it would grow for as long as the demo runs.
      model.reset()
      return demoReply(request)
    }
  }

  /** Makes the demo the default model while there is no key. A model that the user has picked is left alone. */
  async standInUntilKey(): Promise<void> {
    if (await this.#retireIfKey()) return
    if ((await this.#pickedProvider()) === undefined) await this.#setDefault(DEMO)
    console.log(
      `\nNo ${KEY_NAME} is set, so replies come from an offline demo: a fixed script, not an AI.\n` +
        'For the real models, enter a key in the page under Settings → Models.',
    )
    const recheck = (): void => void setTimeout(() => void this.#retireIfKey().catch(console.error), RECHECK_MS).unref()
    this.#stopWatching = watchFile(this.#host.home, join(this.#host.home, '.credentials.yaml'), recheck, console.error)
  }

  async close(): Promise<void> {
    await this.#stopWatching?.()
    this.#model.close()
  }

  async #retireIfKey(): Promise<boolean> {
    const { credentials } = await this.#host.api<{ credentials: Record<string, { configured: boolean }> }>(
      'credentials.describe',
      { refs: [KEY_NAME] },
    )
    if (!credentials[KEY_NAME]?.configured) return false
    if ((await this.#pickedProvider()) === DEMO.provider) {
      await this.#setDefault({})
      console.log('A key is set. New conversations use the real models.')
    }
    return true
  }

  async #pickedProvider(): Promise<string | undefined> {
    const { namespaces } = await this.#host.api<{ namespaces: { ns: string; user?: { provider?: string } }[] }>(
      'settings.describe',
    )
    return namespaces.find(({ ns }) => ns === DEFAULT_MODEL_SETTINGS)?.user?.provider
  }

  async #setDefault(section: object): Promise<void> {
    await this.#host.api('settings.replace', { ns: DEFAULT_MODEL_SETTINGS, section })
  }
}
