// Our own lines in a reply. A request does not say its language, so the user's message has to tell.

const en = {
  needsApproval: (subject: string, url: string, seconds: number): string =>
    `**This needs your approval:**\n\n${subject}\n\nGive it in DSH on the computer, or in the [phone panel](${url}). Without an answer in ${seconds} seconds it is denied.`,
  waitsForAnother: (url: string): string =>
    `*An earlier turn of this conversation is waiting for you. Answer it in DSH on the computer, or in the [phone panel](${url}), and this message follows.*`,
  denied: '*Nobody answered in time, so it was denied.*',
  startsAgain: '*The connection to the model broke, and it starts this part again.*',
  severalAllowed: '(pick any number)',
  howToPick: '*Reply with a letter, or in your own words.*',
  oneLineEach: '*Answer each question on a line of its own, with letters or in your own words.*',
}

const zh: ReplyTexts = {
  needsApproval: (subject, url, seconds) =>
    `**需要你批准：**\n\n${subject}\n\n请在电脑上的 DSH 或[手机面板](${url})中处理。${seconds} 秒内无人回应则自动拒绝。`,
  waitsForAnother: (url) =>
    `*此对话的上一轮正在等你处理。请在电脑上的 DSH 或[手机面板](${url})中回应，之后才会轮到这条消息。*`,
  denied: '*超时无人回应，已拒绝。*',
  startsAgain: '*与模型的连接中断，这一段将重新开始。*',
  severalAllowed: '（可多选）',
  howToPick: '*回复字母，或直接写下你的回答。*',
  oneLineEach: '*每题一行，回复字母或直接写下你的回答。*',
}

export type ReplyTexts = typeof en

export function textsFor(sample: string): ReplyTexts {
  return /\p{Script=Han}/u.test(sample) ? zh : en
}
