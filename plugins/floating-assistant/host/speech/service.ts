import type { Static } from 'typebox'
import { Feed } from '../../../../kit/chat/link/node/feed.ts'
import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { PLUGIN } from '../../constants.ts'
import { downloadTopic, speechInputs, type SpeechApi } from '../../speech-protocol.ts'
import type { Host, Service } from '../service.ts'

export function speechService(host: Host): Service {
  const feed = new Feed(downloadTopic, {})
  const lifetime = new AbortController()
  host.ctx.effect(() => () => lifetime.abort())

  let loading: Promise<Handlers<SpeechApi>> | undefined
  const load = (): Promise<Handlers<SpeechApi>> =>
    (loading ??= import('./calls.ts').then(({ speechCalls }) =>
      speechCalls(host, (state) => feed.push(state), lifetime.signal),
    ))
  const names = Object.keys(speechInputs) as (keyof SpeechApi)[]
  const handlerOf =
    <Name extends keyof SpeechApi>(name: Name) =>
    async (input: Static<SpeechApi[Name]['input']>): Promise<unknown> =>
      (await load())[name](input)
  const onFirstUse = Object.fromEntries(names.map((name) => [name, handlerOf(name)]))

  return (hub) => [hub.publish(feed), hub.serve<SpeechApi>(PLUGIN, speechInputs, onFirstUse as Handlers<SpeechApi>)]
}
