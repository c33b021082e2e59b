import { CodedError } from '../../../kit/base/errors.ts'
import { Cell, type Observable } from '../../../kit/base/observable.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { hostHome } from '../../../kit/dsh/node/process.ts'
import type { Language, Messages } from '../../../kit/ui/locale.ts'
import type { ContextSettings } from '../settings.ts'
import type { PluginState } from '../state.ts'
import { Assembler } from './assembler/assembler.ts'
import { CliTools } from './assembler/cli-tools.ts'
import type { Basics } from './basics.ts'
import { ConversationChoices } from './config/conversation-choices.ts'
import { Configs } from './config/configs.ts'
import { Paths } from './config/paths.ts'
import type { Mcp } from './mcp/mcp.ts'
import { Memory } from './memory/memory.ts'
import { Catalogue } from './packages/catalogue.ts'
import { Installer } from './packages/installer.ts'
import { situationOf, type Situation } from './situation.ts'
import { Skills } from './skills/skills.ts'
import type { Teams } from './teams/teams.ts'

/** What the features share. Making it reads no file and registers nothing with the host. */
export class Core implements Basics {
  readonly ctx: Context
  readonly settings: Observable<ContextSettings>
  readonly state = new Cell<PluginState>({ revision: 0, faults: {} })
  readonly paths: Paths
  readonly configs: Configs
  readonly choices: ConversationChoices
  readonly memory: Memory
  readonly cliTools: CliTools
  readonly assembler = new Assembler()
  readonly packages: Catalogue
  readonly installer: Installer
  readonly skills: Skills
  /** Aborts when the plugin is switched off. */
  readonly lifetime: AbortSignal
  /** These two are there while their features run. */
  mcp: Mcp | undefined
  teams: Teams | undefined
  /** The host's Node side does not know its page's language, so the page tells us. Until then, the system's. */
  language: Language = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en'

  constructor(ctx: Context, settings: Observable<ContextSettings>, lifetime: AbortSignal) {
    this.lifetime = lifetime
    this.ctx = ctx
    this.settings = settings
    this.paths = new Paths(hostHome(ctx))
    this.configs = new Configs(this.paths, settings, this.changed)
    this.choices = new ConversationChoices(this.paths, this.changed)
    this.memory = new Memory(this.paths, this.changed)
    this.cliTools = new CliTools(this.paths, lifetime)
    this.packages = new Catalogue(this.paths, () => {
      this.skills.onOutdated()
      this.changed()
    })
    this.installer = new Installer(this.paths, this.packages, lifetime)
    this.skills = new Skills(this.paths, this.packages)
  }

  readonly changed = (): void => this.state.patch({ revision: this.state.get().revision + 1 })

  get runningMcp(): Mcp {
    if (!this.mcp) throw new CodedError('unavailable', `MCP could not start: ${this.state.get().faults.mcp ?? ''}`)
    return this.mcp
  }

  noteFault(feature: string, reason: string): void {
    this.state.patch({ faults: { ...this.state.get().faults, [feature]: reason } })
  }

  situationOf(conversationId: string): Promise<Situation> {
    return situationOf(this, conversationId)
  }

  textsOf<Texts>(messages: Messages<Texts>): Texts {
    return messages[this.language]
  }
}
