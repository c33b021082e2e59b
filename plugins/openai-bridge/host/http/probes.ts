import { Hono } from 'hono'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isLoaded } from '../../../../kit/dsh/node/controls.ts'
import { queuedMessages } from '../../../../kit/dsh/node/inbox.ts'
import type { Bridge } from '../bridge.ts'

/** Addresses that a user can open on the phone to see what the host holds, when the panel seems to miss something. */
export function probes({ ctx, interactions }: Bridge): Hono {
  const routes = new Hono()
  routes
    .get('/questions', (c) =>
      c.json({
        youAre: c.req.query('session') ?? null,
        pending: interactions.pending.get(),
        recent: interactions.recent,
      }),
    )
    .get('/queue', (c) => {
      const session = c.req.query('session')
      if (!session) throw new CodedError('invalid', 'Add ?session=<id> to the address')
      const queue = queuedMessages(ctx, session)
      const [nextTurn, nextStep] = ['next-turn', 'next-step'].map((at) =>
        queue.filter(({ placement }) => placement === at),
      )
      return c.json({ session, loaded: isLoaded(ctx, session), nextTurn, nextStep })
    })
  return routes
}
