// Takes the pictures in docs/images, on the real host with the scripted model.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Browser } from 'playwright-core'
import { launchChromium } from '../../test/support/chromium.ts'
import { Rig } from '../../test/support/rig.ts'
import { SAMPLE_REPLIES } from '../demo/replies.ts'
import { SAMPLE_CODE, SAMPLE_FILE } from '../demo/sample-project.ts'
import { SCENES, type Language } from './scenes.ts'
import { overview } from './sheets.ts'
import { READ_SAMPLE, shootAssistant, shootContext, shootPhone, shootSideChat } from './shots.ts'

const chromium = await launchChromium()
try {
  for (const language of ['en', 'zh'] as const) {
    for (const [name, png] of Object.entries(await picturesIn(chromium, language))) {
      await writeFile(join('docs/images', `${name}-${language}.png`), png)
    }
  }
} finally {
  await chromium.close()
}

async function picturesIn(browser: Browser, language: Language): Promise<Record<string, Buffer>> {
  const scene = SCENES[language]
  const rig = await Rig.start()
  try {
    await rig.writeFiles({ [SAMPLE_FILE]: SAMPLE_CODE })
    const earlier = await rig.newConversation()
    for (const fact of scene.facts) await rig.command(earlier, `/memory ${fact}`)
    const id = await rig.newConversation()
    await rig.turn(id, scene.prompt, READ_SAMPLE, SAMPLE_REPLIES[language])
    const stage = { browser, rig, scene, id }
    const sideChat = await shootSideChat(stage)
    const assistant = await shootAssistant(stage)
    const context = await shootContext(stage)
    const phone = await shootPhone(stage)
    return {
      'side-chat': sideChat.picture,
      assistant: assistant.picture,
      context: context.picture,
      phone: phone.picture,
      overview: await overview(browser, scene, {
        'quote-ask': sideChat.tile,
        'openai-bridge': phone.tile,
        'floating-assistant': assistant.tile,
        'context-layer': context.tile,
      }),
    }
  } finally {
    await rig.close()
  }
}
