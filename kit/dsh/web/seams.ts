import { missingServices, type Context } from '../context.ts'
import { approvalSourceOf } from './approvals.ts'
import { assemblyOf } from './chat-rows.ts'
import { fieldOnPage } from './message-box.ts'
import { navigationOf } from './sessions.ts'
import { SIDEBAR_SERVICES } from './sidebar-tab.tsx'

const NOT_FOUND = 'not found'

/** For each place where hosts differ, the way that this page has. It holds nothing of the user's. */
export function pageSeams(ctx: Context): Record<string, string> {
  const field = fieldOnPage()
  const hasTheme = getComputedStyle(document.body).getPropertyValue('--dsw-alias-bg-base') !== ''
  return {
    page: location.protocol.startsWith('http') ? 'browser' : 'desktop app',
    navigation: navigationOf(ctx)?.name ?? NOT_FOUND,
    messages: assemblyOf(ctx) ? 'uiConversation' : 'session',
    'message box': field ? (field.matches('textarea') ? 'textarea' : 'editor') : 'not on screen',
    'approval card': approvalSourceOf(ctx)?.name ?? NOT_FOUND,
    'side panel': missingServices(ctx, SIDEBAR_SERVICES).length === 0 ? 'sidebar tab' : 'drawer',
    theme: hasTheme ? 'host colours' : NOT_FOUND,
  }
}
