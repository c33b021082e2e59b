// What a conversation's next request from the desktop would hold, item by item.
import { listCommands } from '../../../../kit/dsh/node/commands.ts'
import { serverOfTool } from '../../../../kit/dsh/node/masks.ts'
import { noteRecords } from '../../../../kit/dsh/node/own-section.ts'
import { previewRequest, type RequestPreview } from '../../../../kit/dsh/node/request-preview.ts'
import { COMMAND_NAMES, PLUGIN } from '../../constants.ts'
import type { Capabilities, Capability, CapabilityKind } from '../../state.ts'
import { describeTool } from '../assembler/cli-tools.ts'
import { CLI_TOOLS_LAYER } from '../assembler/layers.ts'
import { knowledgeAfter, type NoteRecord } from '../assembler/notes.ts'
import { textFor } from '../assembler/prompt.ts'
import { layerBlock, readSection } from '../assembler/section.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { Core } from '../core.ts'
import { ruleName } from '../guardrails/rule.ts'
import { CALL_TOOL } from '../mcp/dispatcher.ts'
import type { Offer } from '../mcp/offer.ts'
import { SEARCH_TOOL } from '../mcp/search-tool.ts'
import { MEMORY_TOOLS } from '../memory/tools.ts'
import type { Situation } from '../situation.ts'

const HOST = 'DSH'
const OWN_TOOLS = [...MEMORY_TOOLS, SEARCH_TOOL, CALL_TOOL]

/** The host's own rule of four characters a token, but with Chinese at DeepSeek's stated 0.6 a character. */
function estimateTokens(text: string): number {
  const wide = text.length - text.replace(/[\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]/g, '').length
  return Math.ceil((text.length - wide) / 4 + wide * 0.6)
}

function item(kind: CapabilityKind, name: string, source: string, text: string, isOn?: boolean): Capability {
  return { kind, name, source, text, isOn, tokens: estimateTokens(text) }
}

export async function capabilitiesOf(core: Core, conversationId: string): Promise<Capabilities> {
  const situation = await core.situationOf(conversationId)
  await core.skills.refresh(conversationId)
  const preview = await previewRequest(core.ctx, conversationId)
  const { system, instructionFiles, skills, history, ownSection } = preview
  const commands = await listCommands(core.ctx, conversationId)
  const sourceOfCommand = (name: string): string => (COMMAND_NAMES.some((ours) => ours === name) ? PLUGIN : HOST)
  const found = [
    item('prompt', 'system', HOST, system),
    ...instructionFiles.map(({ paths, text }) => item('prompt', paths.join(', '), situation.project ?? '', text)),
    ...(ownSection === undefined ? [] : await layerItems(core, situation, ownSection)),
    ...toolItems(preview, (await core.mcp?.available(situation)) ?? []),
    ...skills.map(({ name, source, entry }) => item('skill', name, source, entry, true)),
    ...commands.map(({ name }) => item('command', name, sourceOfCommand(name), '', true)),
    ...situation.rules.flatMap(({ path, rules }) => rules.map((rule) => item('rule', ruleName(rule), path, '', true))),
    { ...item('history', 'history', HOST, history), text: '' },
  ]
  return {
    items: withSwitches(found, situation),
    instructions: situation.choices.instructions,
    isPromptFixed: ownSection === undefined,
  }
}

async function layerItems(core: Core, situation: Situation, section: string): Promise<Capability[]> {
  const knowledge = knowledgeAfter(
    readSection(section),
    noteRecords(core.ctx, situation.conversationId) as NoteRecord[],
  )
  const assembled = await core.assembler.assemble(core.assembler.occasion(situation, 'desktop'))
  const layers = assembled.flatMap((layer): Capability[] => {
    const { name, source, isOn, fault } = layer
    const text = textFor(layer, knowledge)
    const shown = { ...item('layer', name, source, text && layerBlock(name, text), isOn), text, fault }
    return text || fault || !isOn ? [shown] : []
  })
  const listsTools = layers.some(({ name, text }) => name === CLI_TOOLS_LAYER && text)
  const tools = listsTools ? await core.cliTools.find(situation.settings.extraCliTools) : []
  return [...layers, ...tools.map((tool) => item('cli', tool.name, tool.path, describeTool(tool), true))]
}

/** A server whose tools are deferred costs only its line in the index, which is a layer. */
function toolItems({ tools }: RequestPreview, offers: Offer[]): Capability[] {
  const byServer = Map.groupBy(tools, ({ name }) => serverOfTool(name))
  const single = (byServer.get(undefined) ?? []).map(({ name, schema, canHide }) =>
    item('tool', name, OWN_TOOLS.includes(name) ? PLUGIN : HOST, schema, canHide || undefined),
  )
  const servers = [
    ...new Set([...offers.flatMap(({ name, toolset }) => (toolset ? [] : name)), ...byServer.keys()]),
  ].flatMap((name) => {
    const source = offers.find((offer) => offer.name === name)?.server?.file ?? HOST
    const schemas = byServer.get(name)?.flatMap(({ schema }) => schema || []) ?? []
    return name === undefined ? [] : item('server', name, source, schemas.join('\n'), true)
  })
  return [...single, ...servers]
}

/** The host no longer lists what has been hidden from it, so that comes from the user's choices. */
function withSwitches(found: Capability[], { choices }: Situation): Capability[] {
  const isOff = ({ kind, name }: Capability): boolean => switchedOff(choices, kind).includes(name)
  const hidden = (['tool', 'server', 'skill', 'cli'] as const)
    .flatMap((kind) => switchedOff(choices, kind).map((name) => item(kind, name, '', '')))
    .filter(({ kind, name }) => !found.some((other) => other.kind === kind && other.name === name))
  return [...found, ...hidden].map((each) => (isOff(each) ? { ...each, isOn: false, text: '', tokens: 0 } : each))
}
