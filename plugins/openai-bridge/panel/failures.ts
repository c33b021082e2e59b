import type { Failure } from '../../../kit/base/errors.ts'
import { explainFailure, type FailureTexts } from '../../../kit/chat/web/messages.ts'
import { defineMessages, textsOf } from '../../../kit/ui/locale.ts'
import { MAX_MESSAGE_LENGTH, MAX_UPLOAD_BYTES } from '../constants.ts'

const MAX_MEGABYTES = MAX_UPLOAD_BYTES / 1024 ** 2

/** Where English has no text, the host's own message says it well. */
export const failureMessages = defineMessages<FailureTexts>(
  {
    refused: (detail) => `${detail}. Check the tunnel or proxy.`,
    'link-expired': () => 'This link has been used or has expired. Show a new QR code on the computer.',
    'not-loaded': () => 'DSH has not loaded this conversation, so it has no queue. Load it, or press Send.',
    'too-large': () => `A file can have at most ${MAX_MEGABYTES} MB.`,
    'too-long': () =>
      `A message can have at most ${MAX_MESSAGE_LENGTH.toLocaleString('en')} characters. Attach it as a file.`,
    'push-unavailable': (detail) => `The browser cannot reach its push service (${detail}).`,
  },
  {
    refused: (detail) => `请求被拒绝（${detail}）。请检查隧道或代理。`,
    'link-expired': () => '此链接已使用或已过期。请在电脑上重新显示二维码。',
    'not-loaded': () => '此对话尚未载入 DSH，还没有队列。请先载入，或直接发送。',
    'too-large': () => `文件最大 ${MAX_MEGABYTES} MB。`,
    'too-long': () => `一条消息最多 ${MAX_MESSAGE_LENGTH} 个字符，请改用附件。`,
    'push-unavailable': (detail) => `浏览器连不上它的推送服务（${detail}）。`,
    'already-answered': () => '已经在别处回答过了。',
    'code-expired': () => '现在没有有效的验证码，请重新获取。',
    'wrong-code': () => '验证码不对。',
    'too-many-tries': () => '输错次数过多。请在电脑上关闭提示后再试。',
    'rate-limited': () => '请求过于频繁，请一分钟后再试。',
    limited: () => '此设备受限，这个操作需要电脑上的验证码。',
    forbidden: (detail) => `已拒绝：${detail}`,
    'no-full-access': () => '手机只能在“只读”和“可写工作区”之间切换。',
    'no-completed-turn': () => '此对话还没有跑完的回合，无法分支。',
    'not-queued': () => '这条消息已不在队列中。',
    'not-found': (detail) => `找不到（${detail}）。`,
    'no-workspace': () => '文件只能上传到工作区。',
    'outside-workspace': () => '此路径不在工作区或共享文件夹内。',
    'denied-by-rule': () => '你的规则禁止读取此文件。',
    'secret-file': () => '此文件可能含有密钥，不能在手机上查看。',
    'needs-vision': () => '该模型无法读取此对话中的图片。',
    'model-unavailable': (detail) => `模型不可用：${detail}`,
    'unknown-push-service': (detail) => `未知的推送服务，请把它加入 pushHosts（${detail}）。`,
  },
)

export function explain(failure: Failure): string {
  return explainFailure(failure, textsOf(failureMessages))
}
