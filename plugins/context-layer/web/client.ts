import { Cell, type Observable } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { codeBlocksIn } from '../../../kit/dsh/web/code-blocks.ts'
import type { EndedCommand } from '../../../kit/dsh/web/commands.tsx'
import { openConversation } from '../../../kit/dsh/web/sessions.ts'
import { PLUGIN } from '../constants.ts'
import type { ContextApi } from '../protocol.ts'
import { filesTopic, pluginTopic, type PanelTab } from '../state.ts'

/** The running web half, for the settings card, which the suite renders. */
export const runningClient = new Cell<Client | undefined>(undefined)

/** The page's end of context-layer. */
export class Client {
  readonly call: Caller<ContextApi>
  /** Goes up whenever what has been loaded may be out of date. */
  readonly revision = new Cell(0)
  /** By feature, why it could not start. */
  readonly faults = new Cell<Record<string, string>>({})
  readonly panel = new Cell<{ conversationId: string; tab: PanelTab } | undefined>(undefined)
  readonly lastCommand = new Cell<EndedCommand | undefined>(undefined)
  readonly open: (conversationId: string) => Promise<void>
  readonly widgetBlocks: (conversationId: string) => Element[]

  constructor(ctx: Context, link: Link, settings: Observable<unknown>) {
    this.call = link.caller<ContextApi>(PLUGIN)
    this.open = (conversationId) => openConversation(ctx, conversationId)
    this.widgetBlocks = (conversationId) => codeBlocksIn(ctx, conversationId, 'widget')
    const outdated = (): void => this.revision.set(this.revision.get() + 1)
    ctx.effect(() => settings.subscribe(outdated))
    ctx.effect(() =>
      link.follow(pluginTopic, ({ faults }) => {
        this.faults.set(faults)
        outdated()
      }),
    )
    // The host watches files only while a panel shows them.
    let unfollow: (() => void) | undefined
    const followFiles = (): void => {
      const shown = this.panel.get()
      unfollow?.()
      unfollow = shown && link.follow(filesTopic(shown.conversationId), outdated)
    }
    ctx.effect(() => this.panel.subscribe(followFiles))
    ctx.effect(() => () => unfollow?.())
  }

  /** Leaves the panel for a conversation. */
  async goTo(conversationId: string): Promise<void> {
    await this.open(conversationId)
    this.panel.set(undefined)
  }
}
