import { PLUGIN } from '../../constants.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { OwnLayer } from './assembler.ts'
import { describeTool, type CliTools } from './cli-tools.ts'

const WIDGETS = `Where something interactive or visual explains best, you can put a fenced code block with the language \
"widget" into a reply. The user can run it as a small page under your message. Write an HTML fragment with inline CSS \
and JavaScript. It has no network, storage, libraries or frames. Its height follows its content. For colours use the CSS \
variables --background, --text, --muted, --border and --accent. Also give the gist in words.`

/** In this machine's time zone, as 2027-01-03. */
export function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export const dateLayer: OwnLayer = { name: 'date', source: () => PLUGIN, text: () => `Today is ${today()}.` }

export const instructionsLayer: OwnLayer = {
  name: 'instructions',
  source: () => PLUGIN,
  text: ({ choices: { instructions } }) =>
    instructions.trim() && `The user's instructions for this conversation:\n${instructions.trim()}`,
}

export const widgetsLayer: OwnLayer = {
  name: 'widgets',
  setting: 'widgets',
  source: () => PLUGIN,
  text: ({ entryPoint, isAssistant }) => (entryPoint.showsWidgets && !isAssistant ? WIDGETS : undefined),
}

export const CLI_TOOLS_LAYER = 'cli-tools'

export function cliToolsLayer(cliTools: CliTools): OwnLayer {
  return {
    name: CLI_TOOLS_LAYER,
    setting: 'cliTools',
    source: () => 'PATH',
    isUnordered: true,
    text: async ({ entryPoint, isAssistant, settings, choices }) => {
      if (!entryPoint.worksOnProject || isAssistant) return undefined
      const off = switchedOff(choices, 'cli')
      const tools = (await cliTools.find(settings.extraCliTools)).filter(({ name }) => !off.includes(name))
      if (tools.length === 0) return undefined
      return ['Command-line tools on this machine, among others:', ...tools.map(describeTool)].join('\n')
    },
  }
}
