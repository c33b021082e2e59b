import { useCallback } from 'react'
import { useLoaded, type Loaded } from '../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { ContextApi } from '../protocol.ts'
import type { Client } from './client.ts'

export interface ViewProps {
  client: Client
  conversationId: string
}

/** Loads one of the host's views of a conversation, and again whenever it may have changed. */
export function useView<Name extends 'glance' | 'capabilities' | 'memory' | 'rules' | 'servers' | 'packages' | 'work'>(
  { client, conversationId }: ViewProps,
  name: Name,
  { query = '', revision = '' } = {},
): Loaded<ContextApi[Name]['result']> {
  const load = useCallback(
    () => client.call<typeof name>(name, { conversationId, query } as never),
    [client, conversationId, name, query],
  )
  return useLoaded(load, `${useObservable(client.revision)} ${revision}`)
}
