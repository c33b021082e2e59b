import type { Failure } from '../../base/errors.ts'
import { defineMessages, textsOf } from '../../ui/locale.ts'
import type { Retry } from '../events.ts'

/** Texts by failure code. Each gets the failure's own English message, to include where it adds something. */
export type FailureTexts = Record<string, (detail: string) => string>

const count = ({ attempt, maxAttempts }: Retry): string => (maxAttempts ? `${attempt}/${maxAttempts}` : `${attempt}`)

export const chatMessages = defineMessages(
  {
    send: 'Send',
    stop: 'Stop',
    retry: 'Retry',
    thinking: 'Thinking',
    thinkingNow: 'Thinking (streaming)',
    loading: 'Loading…',
    copyPrompt: 'Copy this message',
    compacted: 'Checkpoint: the model now sees a summary of what came before.',
    detailsCut: 'This is too long to show whole. The desktop has all of it.',
    working: 'Working…',
    stopped: 'Stopped',
    truncated: 'The answer reached the output limit and was cut short.',
    retrying: (retry: Retry) => `Retrying (${count(retry)}): ${retry.failure.message}`,
    toolRunning: 'Running',
    toolFailed: 'Failed',
    jumpToLatest: 'Jump to the latest',
  },
  {
    send: '发送',
    stop: '停止',
    retry: '重试',
    thinking: '思考',
    thinkingNow: '思考（正在输出）',
    loading: '加载中…',
    copyPrompt: '复制这条消息',
    compacted: '检查点：此前的内容已压缩为摘要。',
    detailsCut: '内容过长，未能完整显示，请在电脑上查看。',
    working: '正在处理…',
    stopped: '已停止',
    truncated: '回答达到输出上限，已被截断。',
    retrying: (retry) => `正在重试（${count(retry)}）：${retry.failure.message}`,
    toolRunning: '运行中',
    toolFailed: '失败',
    jumpToLatest: '回到最新内容',
  },
)

const commonFailures = defineMessages<FailureTexts>(
  {
    unreachable: () => 'DSH cannot be reached.',
    refused: (detail) => `${detail}. Behind a proxy, add this address to DSH's trusted hosts.`,
    'switched-off': () => 'This plugin is switched off.',
    'model-error': (detail) => `The model request failed: ${detail}`,
  },
  {
    unreachable: () => '无法连接到 DSH。',
    refused: (detail) => `请求被拒绝（${detail}）。如果使用了代理，请把此地址加入 DSH 的受信任主机。`,
    'switched-off': () => '此插件已关闭。',
    'model-error': (detail) => `模型请求失败：${detail}`,
  },
)

/** A failure in the user's language, where we have words for it. */
export function explainFailure({ code, message }: Failure, own: FailureTexts = {}): string {
  return (own[code] ?? textsOf(commonFailures)[code])?.(message) ?? message
}
