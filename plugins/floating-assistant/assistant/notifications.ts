import type { Dispose } from '../../../kit/base/observable.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { textsOf } from '../../../kit/ui/locale.ts'
import { PLUGIN } from '../constants.ts'
import type { NoticeApi } from '../protocol.ts'
import { noticesTopic, type Notice } from '../state.ts'
import { assistantMessages } from './messages.ts'

export interface NoticeHandler {
  isLookingAt: (conversationId: string) => boolean
  /** Above 0. The page that can lead back to the conversation best should bid most. */
  bid: (conversationId: string) => number
  open: (conversationId: string) => void
}

export const mayNotify = (): boolean => 'Notification' in globalThis && Notification.permission === 'granted'

/** Shows a system notification for each notice that the host picks this page for. */
export function showNotifications(link: Link, handler: NoticeHandler): Dispose {
  const call = link.caller<NoticeApi>(PLUGIN)
  // What happened before this page was opened is not news to whoever opened it.
  let answered: string[] | undefined
  return link.follow(noticesTopic, (notices) => {
    for (const notice of notices.filter(({ id }) => answered?.includes(id) === false)) {
      const { id, conversationId } = notice
      const bid = mayNotify() ? handler.bid(conversationId) : 0
      call('claimNotice', { id, bid, isLooking: handler.isLookingAt(conversationId) })
        .then((isOurs) => isOurs && show(notice, handler))
        .catch(console.error)
    }
    answered = notices.map(({ id }) => id)
  })
}

function show({ kind, conversationId, title, detail, filesChanged }: Notice, { open }: NoticeHandler): void {
  const t = textsOf(assistantMessages)
  const body = [filesChanged > 0 && t.filesChanged(filesChanged), detail].filter(Boolean).join(' · ')
  const notification = new Notification([t.notices[kind], title].filter(Boolean).join(' · '), { body })
  notification.onclick = () => {
    notification.close()
    open(conversationId)
  }
}
