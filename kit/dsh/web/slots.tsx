import { createContext, useContext, type ComponentType, type ReactElement } from 'react'
import { Boundary } from '../../ui/Boundary.tsx'
import type { Cleanup, Context } from '../context.ts'

export const SLOT_SERVICES = ['slots']

/** After the host's own entries. */
const ORDER = 50

/** A list has entries by `id`. A keyed slot has one for each `key`. */
type SlotEntry = { name: string; label?: () => string } & ({ id: string } | { key: string })

interface Slots {
  inject(slot: string, register: () => Cleanup): unknown
  register<Props>(entry: SlotEntry & { order: number }, component: ComponentType<Props>): Cleanup
}

/** Above the whole app. The content places itself. */
export function addOverlay(ctx: Context, id: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'shell.overlay', id }, render)
}

/** Next to the title of the open conversation. */
export function addConversationAction(ctx: Context, id: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'conversation.session.header.actions', id }, render)
}

/** Above Settings. The sidebar is either wide or a rail of icons. */
export function addSidebarButton(ctx: Context, id: string, render: (isWide: boolean) => ReactElement): void {
  addToSlot(ctx, { name: 'sidebar.footer.action', id }, ({ wide }: { wide: boolean }) => render(wide))
}

const CloseSettings = createContext((): void => undefined)

export function addSettingsPage(ctx: Context, id: string, title: string, render: () => ReactElement): void {
  addToSlot(ctx, { name: 'settings.section', id, label: () => title }, ({ close }: { close: () => void }) => (
    <CloseSettings.Provider value={close}>{render()}</CloseSettings.Provider>
  ))
}

/** Outside the settings page it does nothing. */
export function useCloseSettings(): () => void {
  return useContext(CloseSettings)
}

/** For kit/dsh only. The entry goes when `ctx` does. */
export function addToSlot<Props extends object>(ctx: Context, entry: SlotEntry, Content: ComponentType<Props>): void {
  const slots = ctx.get('slots') as Slots
  const Entry = (props: Props): ReactElement => (
    <Boundary>
      <Content {...props} />
    </Boundary>
  )
  slots.inject(entry.name, () => slots.register({ ...entry, order: ORDER }, Entry))
}
