import type { ComponentType, ReactElement } from 'react'
import { Boundary } from '../../ui/Boundary.tsx'
import type { Cleanup, Context } from '../context.ts'

export const SLOT_SERVICES = ['slots']

/** After the host's own entries. */
const ORDER = 50

interface Slots {
  inject(slot: string, register: () => Cleanup): unknown
  register(entry: { name: string; id: string; order: number; label?: () => string }, component: ComponentType): Cleanup
}

/** Above the whole app. The content places itself. */
export function addOverlay(ctx: Context, id: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'shell.overlay', id }, render)
}

/** Next to the title of the open conversation. */
export function addConversationAction(ctx: Context, id: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'conversation.session.header.actions', id }, render)
}

export function addSettingsPage(ctx: Context, id: string, title: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'settings.section', id, label: () => title }, render)
}

/** The entry goes when `ctx` does. */
function addToSlot(
  ctx: Context,
  entry: { name: string; id: string; label?: () => string },
  render: () => ReactElement,
): void {
  const slots = ctx.get('slots') as Slots
  const Entry = (): ReactElement => <Boundary>{render()}</Boundary>
  slots.inject(entry.name, () => slots.register({ ...entry, order: ORDER }, Entry))
}
