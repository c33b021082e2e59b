import type { Observable } from '../../../kit/base/observable.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { Interactions } from '../../../kit/dsh/node/interactions.ts'
import { PLUGIN } from '../constants.ts'
import type { AssistantSettings } from '../settings.ts'
import { chatService } from './chat.ts'
import { report } from './log.ts'
import { noticeService } from './notices.ts'
import type { Host } from './service.ts'
import { residentService } from './shell/service.ts'
import { startSlimAgent } from './slim-agent.ts'
import { speechService } from './speech/service.ts'

export function startAssistant(ctx: Context, hub: Hub, settings: Observable<AssistantSettings>): void {
  const host: Host = {
    ctx,
    settings,
    interactions: new Interactions(ctx, report),
    saveSetting: (field, value) => hub.call('suite.setSetting', { plugin: PLUGIN, field, value }),
  }
  startSlimAgent(ctx)
  const services = [chatService(host), noticeService(host), speechService(host)]
  const resident = residentService(host, services)
  for (const withdraw of [...services, resident].flatMap((offer) => offer(hub))) ctx.effect(() => withdraw)
}
