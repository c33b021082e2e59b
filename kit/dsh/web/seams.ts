import type { Context } from '../context.ts'

/** For each place where hosts differ, the way that this page has. It holds nothing of the user's. */
export function pageSeams(ctx: Context): Record<string, string> {
  return {
    'side panel': ctx.get('sidebarRightTabs') ? 'sidebar tab' : 'drawer',
  }
}
