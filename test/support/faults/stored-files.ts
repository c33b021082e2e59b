// Each file that the suite keeps, with a way to make it write there, and the place where it tells of a fault.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { MemoryView, RulesView, ServersView, StagedView } from '../../../plugins/context-layer/state.ts'
import { setupTopic, type SetupState } from '../../../plugins/openai-bridge/setup-state.ts'
import type { SuiteState } from '../../../suite/status.ts'
import { stubServer } from '../mcp/servers.ts'
import type { Rig } from '../rig.ts'
import { LinkClient } from './link-client.ts'

export interface StoredFile {
  path: string
  /** `mark` is a new word, which ends up in the file if `keepsMarks`. */
  write: (mark: string) => Promise<unknown>
  /** What the user is shown of the file's fault, or ''. */
  fault: () => Promise<string>
  keepsMarks?: boolean
  /** It is Markdown, or in other apps' format. */
  hasNoVersion?: boolean
}

export function storedFiles(rig: Rig, page: LinkClient, conversationId: string): Record<string, StoredFile> {
  const call = <Result>(name: string, input?: object): Promise<Result> =>
    page.call(`context-layer.${name}`, { conversationId, ...input })
  const own = (name: string): string => rig.stateFile(`context-layer/${name}`)
  const setup = (): Promise<SetupState> => page.stateOf(setupTopic.name)
  const rules = (): Promise<RulesView> => call('rules')
  const memory = (): Promise<MemoryView> => call('memory', { query: '' })
  const otherFaults = async (): Promise<string> => (await rules()).faults.join()
  const serverFaults = async (): Promise<string> => (await call<ServersView>('servers')).faults.join()
  const failureOf = (name: string) => (): Promise<string> => call(name).then(() => '', String)
  const remember = (mark: string): Promise<unknown> => call('changeFact', { scope: 'user', added: `${mark} 喝茶` })
  const ruleFile = (level: string, path: string): StoredFile => ({
    path,
    write: (mark) => call('editRule', { level, effect: 'deny', rule: `Bash(${mark})`, isPresent: true }),
    fault: async () => (await rules()).files.find((file) => file.level === level)?.fault ?? '',
    keepsMarks: true,
  })
  return {
    settings: {
      path: rig.settingsFile,
      write: (value) => page.call('suite.setSetting', { plugin: 'quote-ask', field: 'translateTo', value }),
      fault: async () => (await page.stateOf<SuiteState>('suite')).settingsFile.fault ?? '',
    },
    devices: {
      path: rig.stateFile('openai-bridge/devices.json'),
      write: () => LinkClient.ofNewDevice(rig),
      fault: async () => (await setup()).devicesFault ?? '',
    },
    keys: {
      path: rig.stateFile('openai-bridge/keys.json'),
      write: (name) => page.call('openai-bridge.createKey', { name, level: 'limited', isTied: false }),
      fault: async () => (await setup()).keysFault ?? '',
      keepsMarks: true,
    },
    facts: {
      path: rig.stateFile('memory/user.md'),
      write: remember,
      fault: async () => (await memory()).scopes[0]?.fault ?? '',
      keepsMarks: true,
      hasNoVersion: true,
    },
    journal: {
      path: own('memory-changes.json'),
      write: remember,
      fault: async () => (await memory()).fault ?? '',
      keepsMarks: true,
    },
    "the user's rules": ruleFile('user', rig.stateFile('rules.json')),
    "a project's rules": ruleFile('project', join(rig.workspace, '.dsh/sidekick.json')),
    trust: {
      path: own('projects.json'),
      write: async (mark) => {
        await rig.writeFiles({ '.dsh/sidekick.local.json': JSON.stringify({ allow: [`Bash(${mark})`] }) })
        await call('trust', { hash: (await rules()).files.find(({ level }) => level === 'local')?.untrusted?.hash })
      },
      fault: otherFaults,
    },
    "a conversation's switches": {
      path: own(`conversations/${conversationId}.json`),
      write: (name) => call('setSwitch', { kind: 'skill', name, isOn: false }),
      fault: otherFaults,
      keepsMarks: true,
    },
    'mcp.json': {
      path: rig.stateFile('mcp.json'),
      write: (name) => call('saveServer', { name, text: JSON.stringify({ ...stubServer(name), disabled: true }) }),
      fault: serverFaults,
      keepsMarks: true,
      hasNoVersion: true,
    },
    "the servers' switches": {
      path: own('mcp-switches.json'),
      write: async () => {
        const { id, key } = (await call<ServersView>('servers')).servers.find(({ isOn }) => !isOn) ?? {}
        await call('switchServer', { id, key, isOn: false })
      },
      fault: serverFaults,
    },
    packages: {
      path: own('packages.json'),
      write: async (mark) => {
        const { code } = await call<StagedView>('stagePackage', { source: await skillFolder(rig, mark) })
        await call('settleInstall', { code, isConfirmed: true })
      },
      fault: failureOf('packages'),
      keepsMarks: true,
    },
    team: {
      path: own(`teams/${conversationId}.json`),
      write: () => call('setCoordinating', { isOn: false }),
      fault: failureOf('work'),
    },
  }
}

export async function skillFolder(rig: Rig, name: string): Promise<string> {
  const folder = join(rig.folder, 'sources', name)
  await rig.writeFiles({ [join(folder, 'SKILL.md')]: `---\nname: ${name}\ndescription: A skill\n---\nDo it.` })
  return folder
}

/** Locks and half-written files, in the state folder and the workspace. */
export async function leftovers(rig: Rig): Promise<string[]> {
  const lists = await Promise.all(
    [rig.stateFile(''), rig.workspace].map((folder) => readdir(folder, { recursive: true })),
  )
  return lists.flat().filter((name) => /\.(lock|break|partial)$/.test(name))
}
