// Tells the pages what has happened, and picks the one that shows it. They say at that moment whether the user is looking.
import { setTimeout as sleep } from 'node:timers/promises'
import { nanoid } from 'nanoid'
import { oneLine } from '../../../kit/base/text.ts'
import type { Interaction } from '../../../kit/chat/interactions.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { onConversationIdle, titleOf } from '../../../kit/dsh/node/catalogue.ts'
import { readStepDetails } from '../../../kit/dsh/node/step-details.ts'
import { summaryOfLastTurn } from '../../../kit/dsh/node/turn-summary.ts'
import { isAssistants, PLUGIN } from '../constants.ts'
import { noticeInputs, type NoticeApi } from '../protocol.ts'
import { noticesTopic, type NoticeKind } from '../state.ts'
import { report } from './log.ts'
import type { Host, Service } from './service.ts'

/** From the first page's answer, how long the others have for theirs. */
const BIDDING_MS = 800
/** A page that is opened later than this has missed it. */
const OFFERED_MS = 5000
const SWITCHES = {
  finished: 'notifyFinished',
  failed: 'notifyFailed',
  approval: 'notifyApproval',
  question: 'notifyQuestion',
} as const

interface Claim {
  isLooking: boolean
  bid: number
}

export function noticeService({ ctx, settings, interactions }: Host): Service {
  const feed = new Feed(noticesTopic, [])
  const auctions = new Map<string, { claims: Claim[]; winner?: Promise<Claim | undefined> }>()
  const withdraw = (id: string): void => {
    if (auctions.delete(id)) feed.push(feed.state.filter((notice) => notice.id !== id))
  }

  const announce = (kind: NoticeKind, conversationId: string, detail: string, filesChanged = 0): void => {
    if (!settings.get()[SWITCHES[kind]]) return
    const [id, title] = [nanoid(), oneLine(titleOf(ctx, conversationId), 60)]
    auctions.set(id, { claims: [] })
    feed.push([...feed.state, { id, kind, conversationId, title, detail: oneLine(detail, 200), filesChanged }])
    setTimeout(withdraw, OFFERED_MS, id).unref()
  }

  interactions.onNew((request) => {
    subjectOf(ctx, request)
      .then((subject) =>
        announce(request.kind === 'approval' ? 'approval' : 'question', request.conversationId, subject),
      )
      .catch(report)
  })
  onConversationIdle(ctx, (id, outcome) => {
    // Whoever stopped it knows, and the assistant's answers are read where they were asked for.
    if (outcome.status === 'stopped' || isAssistants(id)) return
    const { lastWords, filesChanged } = summaryOfLastTurn(ctx, id)
    if (outcome.status === 'failed') announce('failed', id, outcome.failure.message)
    else announce('finished', id, lastWords, filesChanged)
  })

  const claimNotice = async ({ id, ...claim }: Claim & { id: string }): Promise<boolean> => {
    const auction = auctions.get(id)
    if (!auction) return false
    auction.claims.push(claim)
    auction.winner ??= sleep(BIDDING_MS).then(() => {
      withdraw(id)
      const bidders = auction.claims.filter(({ bid }) => bid > 0).sort((a, b) => b.bid - a.bid)
      return auction.claims.some(({ isLooking }) => isLooking) ? undefined : bidders[0]
    })
    return (await auction.winner) === claim
  }
  return (hub) => [hub.publish(feed), hub.serve<NoticeApi>(PLUGIN, noticeInputs, { claimNotice })]
}

async function subjectOf(ctx: Context, request: Interaction): Promise<string> {
  if (request.kind === 'questions') return request.questions[0]?.text ?? ''
  const { conversationId, ref, tool, reason } = request
  const details =
    ref && (await readStepDetails(ctx, conversationId, ref, () => Promise.resolve(undefined)).catch(() => undefined))
  return (
    (details && details.command) || [tool, (details && details.diffs?.[0]?.path) || reason].filter(Boolean).join(': ')
  )
}
