// The assistant workspace: a persona, what is known of the user, and the assistant's own notes.
import { mkdir, readdir } from 'node:fs/promises'
import * as Type from 'typebox'
import { sliceWhole } from '../../../../kit/base/text.ts'
import { CachedFiles } from '../../../../kit/store/cached-files.ts'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import { isPartialFile } from '../../../../kit/store/partial-file.ts'
import { writeText } from '../../../../kit/store/text-file.ts'
import { PLUGIN } from '../../constants.ts'
import type { Paths } from '../config/paths.ts'
import { COMMENT } from '../memory/fact-file.ts'
import type { OwnLayer, OwnOccasion } from './assembler.ts'
import { today } from './layers.ts'

const MAX_FILE_BYTES = 8 * 1024 * 1024
const MAX_SHOWN_LENGTH = 16_000

const FILES = {
  'soul.md': {
    heading: 'Who you are',
    template: `<!-- Who the assistant is. 助理的性格与做事方式。Comments are not sent. -->
You are the user's personal assistant: direct, warm and brief. Answer in the user's language.\n`,
  },
  'user.md': { heading: 'About the user', template: '<!-- About you. 关于你：称呼、工作、偏好。 -->\n' },
  'memory.md': { heading: 'Your own notes', template: "<!-- The assistant's running notes. 助理的长期笔记。 -->\n" },
}

export const ASSISTANT_FILES = Object.keys(FILES)

const ONBOARDING = `You know nothing about this user yet. Deal with their message first. Then ask, one or two at a time, \
what to call them, what they work on and how they like answers, and write what you learn to user.md in this workspace. \
If they would rather not, note that there and do not ask again.`

const CHECK_IN = `This is the user's first conversation with you today. Deal with their message first. Then, once and \
briefly, ask what is on today and bring up anything open in your notes. Keep memory.md in this workspace up to date.`

/** Only into an empty folder, so that a file which the user has deleted stays deleted. */
export async function createAssistantFiles(paths: Paths): Promise<void> {
  await mkdir(paths.assistant, { recursive: true, mode: 0o700 })
  if (!(await readdir(paths.assistant)).every(isPartialFile)) return
  for (const [name, { template }] of Object.entries(FILES)) await writeText(paths.inAssistant(name), template)
}

export function assistantLayers(paths: Paths): OwnLayer[] {
  const files = new CachedFiles(MAX_FILE_BYTES, forPrompt)
  const read = (name: string): Promise<string> => files.read(paths.inAssistant(name))
  const applies = ({ isAssistant, entryPoint }: OwnOccasion): boolean => isAssistant || !entryPoint.worksOnProject
  const fileLayers = Object.entries(FILES).map(([name, { heading }]): OwnLayer => ({
    name: `assistant-${name.replace('.md', '')}`,
    source: () => paths.inAssistant(name),
    text: async (occasion) => {
      const text = applies(occasion) ? await read(name) : ''
      return text && `${heading} (${name}):\n${text}`
    },
  }))
  return [...fileLayers, checkInLayer(paths, async () => (await read('user.md')) === '')]
}

function checkInLayer(paths: Paths, isNewUser: () => Promise<boolean>): OwnLayer {
  const schema = Type.Object({ day: Type.String(), conversationId: Type.String() })
  const checkIns = new JsonFiles({ version: 1, schema, empty: { day: '', conversationId: '' }, isCache: true })
  const file = paths.own('check-in.json')
  return {
    name: 'check-in',
    setting: 'checkIn',
    source: () => PLUGIN,
    text: async ({ isAssistant, entryPoint, conversationId }) => {
      if (!isAssistant || !entryPoint.isLeisurely) return undefined
      if (await isNewUser()) return ONBOARDING
      const last = await checkIns.read(file)
      // The date makes it a new text on a new day, also in a conversation that goes on.
      return last.day !== today() || last.conversationId === conversationId ? `${today()}: ${CHECK_IN}` : undefined
    },
    onSent: async ({ conversationId }) => {
      if ((await checkIns.read(file)).day === today()) return
      // Onboarding takes the place of that day's check-in.
      const holder = (await isNewUser()) ? '' : conversationId
      await checkIns.update(file, () => ({ day: today(), conversationId: holder }))
    },
  }
}

function forPrompt(content = ''): string {
  const text = content
    .replace(/\r\n?/g, '\n')
    .replace(COMMENT, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
  if (text.length <= MAX_SHOWN_LENGTH) return text
  // New notes go at the end.
  const half = MAX_SHOWN_LENGTH / 2
  return `${sliceWhole(text, 0, half)}\n(Read the file for its middle.)\n${sliceWhole(text, text.length - half)}`
}
