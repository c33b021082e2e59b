// Approvals and questions on a host that passes them down a chain of hooks, at whose end its page answers.
import { nanoid } from 'nanoid'
import type { Interaction } from '../../../chat/interactions.ts'
import { logError, type Context } from '../../context.ts'
import type { HostAgent } from '../host-types.ts'
import {
  alreadyAnswered,
  toApproval,
  toInquiry,
  unfitAnswers,
  type HostAnswer,
  type HostApproval,
  type HostQuestion,
  type OpenRequest,
  type RequestWatcher,
  type Response,
  type WatchRequests,
} from '../requests.ts'

interface HookedRequest {
  agent?: HostAgent
  signal?: AbortSignal
}

type Next = () => Promise<unknown>

/** The host knows a dismissal by this name and code, as it gets it from its page. */
const dismissal = (): Error =>
  Object.assign(new Error('Dismissed'), { name: 'UserQuestionError', code: 'ASK_CANCELLED' })

export function hookedRequests(ctx: Context): WatchRequests {
  const open = new Set<OpenRequest>()
  const watchers = new Set<RequestWatcher>()

  /** They are called from a timer and from a signal, where an error would end the host. */
  const tellWatchers = (tell: (watcher: RequestWatcher) => void): void => {
    for (const watcher of watchers) {
      try {
        tell(watcher)
      } catch (error) {
        logError('sidekick', error)
      }
    }
  }

  /** Offers a request to our surfaces and to the rest of the chain. The first answer wins. */
  const race = (hooked: HookedRequest, next: Next, interaction: Interaction, questions: HostQuestion[]): unknown =>
    new Promise((resolve, reject) => {
      const withdrawal = new AbortController()
      const { signal: stopped } = hooked
      // The page takes its card down when the request's signal aborts, and a hook cannot hand on another request.
      hooked.signal = AbortSignal.any([withdrawal.signal, ...(stopped ? [stopped] : [])])
      const theirs = next()
      const close = (outcome: unknown): void => {
        clearImmediate(opening)
        stopped?.removeEventListener('abort', cancel)
        if (!open.delete(request)) return
        tellWatchers(({ closed }) => closed(interaction.id, typeof outcome === 'string' ? outcome : 'answered'))
      }
      const cancel = (): void => close('cancelled')
      const respond = (response: Response): Promise<void> => {
        if (!open.has(request)) return Promise.reject(alreadyAnswered())
        if (typeof response === 'object' && !fits(response.answers, questions)) return Promise.reject(unfitAnswers())
        close(response)
        if (response === 'dismissed') reject(dismissal())
        else resolve(response)
        withdrawal.abort()
        return Promise.resolve()
      }
      const request: OpenRequest = { interaction, questions, respond }
      // A rule further down the chain answers at once, and nobody should be notified of that.
      const opening = setImmediate(() => {
        open.add(request)
        tellWatchers(({ opened }) => opened(request))
      })
      stopped?.addEventListener('abort', cancel)
      Promise.resolve(theirs).then(resolve, reject)
      Promise.resolve(theirs).then(close, cancel)
    })

  const onApproval = (hooked: HookedRequest & HostApproval, next: Next): unknown =>
    hooked.agent ? race(hooked, next, toApproval(nanoid(), hooked.agent.id, hooked), []) : next()
  const onQuestions = (hooked: HookedRequest & { questions: HostQuestion[] }, next: Next): unknown =>
    hooked.agent ? race(hooked, next, toInquiry(nanoid(), hooked.agent.id, hooked.questions), hooked.questions) : next()
  ctx.on('approval/request', onApproval, { prepend: true })
  ctx.on('user-questions/request', onQuestions, { prepend: true })

  return (watcher, signal) => {
    watchers.add(watcher)
    signal.addEventListener('abort', () => watchers.delete(watcher))
    open.forEach((request) => watcher.opened(request))
    return Promise.resolve()
  }
}

/** The host takes a hook's word for it. A limited device may pick an option, and must not pass text off as one. */
function fits(answers: HostAnswer[], questions: HostQuestion[]): boolean {
  return (
    answers.length === questions.length &&
    questions.every(({ options = [], multiSelect }, index) => {
      const { selected = [], custom } = answers[index] ?? {}
      const areOptions = selected.every((label) => options.some((option) => option.label === label))
      const count = selected.length + (custom === undefined ? 0 : 1)
      return areOptions && new Set(selected).size === selected.length && (multiSelect === true || count <= 1)
    })
  )
}
