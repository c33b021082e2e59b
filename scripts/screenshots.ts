// Takes the pictures in docs/images, on the real host with the scripted model.
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { AssistantUi } from '../test/support/assistant.ts'
import { launchChromium } from '../test/support/chromium.ts'
import { HostPage } from '../test/support/page.ts'
import { Phone } from '../test/support/phone.ts'
import { needsApproval } from '../test/support/requests.ts'
import { Rig } from '../test/support/rig.ts'
import { SAMPLE_REPLIES } from './demo/replies.ts'
import { SAMPLE_CODE, SAMPLE_FILE } from './demo/sample-project.ts'

const SCENES = {
  en: {
    look: { locale: 'en-US', colorScheme: 'light' },
    prompt: 'How does the client retry?',
    menuItem: 'Ask in side chat',
    quote: 'full jitter',
    question: 'Why random, and not just the ceiling?',
    thinking: 'The function is short, so I will check it first.',
    answer:
      'Clients that fail together would also **retry together**, and hit the server in waves.\n\nA random wait spreads them over the whole interval:\n\n```ts\nreturn Math.random() * ceiling\n```\n\nThe mean wait halves, to $w_n / 2$.',
    nextQuote: 'a ceiling that doubles',
    others: ['Update the changelog', 'Why is the build slow?', 'Add the retry library'],
    approval: 'Allow once',
    facts: ['add Prefers short answers', 'project Releases go out on Fridays'],
    contextTab: 'This conversation',
    copied: ["TypeError: Cannot read properties of undefined (reading 'map')", '周五之前请把季度报告发给我，谢谢。'],
    explanation:
      'You called `.map` on a value that is **undefined**, most often a list that has not loaded yet. Give it a default: `(items ?? []).map(…)`.',
  },
  zh: {
    look: { locale: 'zh-CN', colorScheme: 'dark' },
    prompt: '客户端是怎么重试的？',
    menuItem: '在侧聊中提问',
    quote: '全抖动',
    question: '为什么要随机，而不是直接等到上限？',
    thinking: '函数很短，先看一下实现。',
    answer:
      '同时失败的客户端也会**同时重试**，一波一波地冲击服务器。\n\n随机等待能把它们分散到整个区间：\n\n```ts\nreturn Math.random() * ceiling\n```\n\n平均等待时间随之减半，为 $w_n / 2$。',
    nextQuote: '每次翻倍',
    others: ['更新变更日志', '构建为什么这么慢？', '安装重试库'],
    approval: '允许一次',
    facts: ['add 喜欢简短的回答', 'project 每周五发布'],
    contextTab: '当前对话',
    copied: [
      "TypeError: Cannot read properties of undefined (reading 'map')",
      'Could you send me the quarterly report by Friday?',
    ],
    explanation:
      '你对一个值为 **undefined** 的变量调用了 `.map`，多半是列表还没加载完。给它一个默认值即可：`(items ?? []).map(…)`。',
  },
} as const

const chromium = await launchChromium()
try {
  for (const language of ['en', 'zh'] as const) await shoot(chromium, language)
} finally {
  await chromium.close()
}

async function shoot(browser: Browser, language: keyof typeof SCENES): Promise<void> {
  const scene = SCENES[language]
  const rig = await Rig.start()
  try {
    await rig.writeFiles({ [SAMPLE_FILE]: SAMPLE_CODE })
    const read = { tool: 'read', input: { file_path: SAMPLE_FILE } }
    const id = await rig.newConversation()
    await rig.turn(id, scene.prompt, read, SAMPLE_REPLIES[language])
    const ui = await HostPage.open(browser, rig.host.launchUrl, id, {
      ...scene.look,
      viewport: { width: 1360, height: 820 },
    })
    await ui.pick(scene.menuItem, scene.quote)
    rig.model.script([{ thinking: scene.thinking }, read], scene.answer)
    await ui.ask(scene.question)
    await ui.answered()
    await ui.pane.locator('math').waitFor()
    await ui.rightClick(scene.nextQuote)
    await ui.page.screenshot({ path: join('docs/images', `side-chat-${language}.png`), animations: 'disabled' })
    await shootAssistant(browser, rig, language)
    await shootContext(browser, rig, id, language)
    await shootPhone(browser, rig, id, language)
  } finally {
    await rig.close()
  }
}

async function shootAssistant(browser: Browser, rig: Rig, language: keyof typeof SCENES): Promise<void> {
  const { look, copied, explanation } = SCENES[language]
  const ui = await HostPage.open(browser, rig.host.launchUrl, undefined, {
    ...look,
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  const openWith = async (text: string): Promise<AssistantUi> => {
    await ui.page.evaluate((clip) => navigator.clipboard.writeText(clip), text)
    const opened = await AssistantUi.open(ui)
    await opened.dialog.getByRole('group').waitFor()
    return opened
  }
  const assistant = await openWith(copied[0])
  rig.model.script(explanation)
  await ui.page.keyboard.press('Alt+1')
  await assistant.answered('undefined')
  await ui.page.keyboard.press('Escape')
  await openWith(copied[1])
  await assistant.dialog.screenshot({ path: join('docs/images', `assistant-${language}.png`), animations: 'disabled' })
}

async function shootContext(browser: Browser, rig: Rig, id: string, language: keyof typeof SCENES): Promise<void> {
  const { look, facts, contextTab } = SCENES[language]
  const other = await rig.newConversation()
  for (const fact of facts) await rig.command(other, `/memory ${fact}`)
  const ui = await HostPage.open(browser, rig.host.launchUrl, id, look)
  const panel = await ui.openPanel(contextTab)
  await panel.getByRole('figure').waitFor()
  // The paths are those of a temporary folder.
  await panel.locator('bdi').evaluateAll((sources, home) => {
    for (const source of sources) source.textContent = source.textContent.replace(home, '~/.dsh')
  }, rig.host.home)
  await panel.screenshot({ path: join('docs/images', `context-${language}.png`), animations: 'disabled' })
}

/** Three screens side by side. */
async function shootPhone(browser: Browser, rig: Rig, id: string, language: keyof typeof SCENES): Promise<void> {
  const { look, others, approval } = SCENES[language]
  const phone = await Phone.create(browser, rig, look)
  const { page } = phone
  const screens: string[] = []
  const keepScreen = async (): Promise<void> => {
    const png = await page.screenshot({ animations: 'disabled' })
    screens.push(`<img style="border-radius: 16px" src="data:image/png;base64,${png.toString('base64')}">`)
  }
  await phone.pair(rig, id)
  await page.locator('math').waitFor()
  await page.evaluate(() => document.fonts.ready.then(() => true))
  await keepScreen()

  for (const title of others.slice(0, -1)) await rig.turn(await rig.newConversation(), title)
  const waiting = await rig.newConversation()
  await rig.startTurn(waiting, others[2], needsApproval('npm install p-retry', 'Installing needs the npm cache'))
  await phone.open(waiting)
  await phone.button(approval).tap({ trial: true })
  await keepScreen()
  await page.getByRole('button').first().tap()
  await page.getByRole('link', { name: others[0] }).waitFor()
  await keepScreen()

  const sheet = await browser.newPage({ viewport: { width: 1234, height: 876 } })
  await sheet.setContent(
    `<body style="display: flex; gap: 16px; margin: 16px; background: #8a909c">${screens.join('')}`,
  )
  await sheet.screenshot({ path: join('docs/images', `phone-${language}.png`) })
}
