// /plugins and /skills.
import { CodedError } from '../../../../kit/base/errors.ts'
import type { PackageView, StagedView } from '../../state.ts'
import { viewOf } from '../packages/installer.ts'
import { capabilitiesOf } from '../panel/capabilities.ts'
import { atTheComputer, type CommandSpec, type Invocation, type Verb } from './command.ts'

const titleOf = ({ name, release }: PackageView): string => [name, release].filter(Boolean).join(' ')

function review(staged: StagedView, { t }: Invocation): string[] {
  const { description, skills, runs, problems, replaces, code } = staged
  return [
    [titleOf(staged), description].filter(Boolean).join(' · '),
    ...(replaces ? [t.packages.replaces(titleOf(replaces), replaces.source)] : []),
    ...(skills.length > 0 ? [t.packages.skills(skills)] : []),
    ...(runs.length > 0 ? [t.packages.wouldRun, ...runs.map(({ name, command }) => `- ${name}: ${command}`)] : []),
    ...problems.map(t.problem),
    t.confirmInstall(`/plugins confirm ${code}`),
  ]
}

function onPackage(act: (known: PackageView, invocation: Invocation) => ReturnType<Verb>): Verb {
  return async (invocation) => {
    const given = invocation.argument.toLowerCase()
    const known = (await invocation.core.packages.all())
      .map(viewOf)
      .find(({ id, name }) => id === given || name === given)
    if (!known) throw new CodedError('not-found', invocation.t.noSuchPackage(invocation.argument))
    return act(known, invocation)
  }
}

const switcher = (isOn: boolean): Verb =>
  onPackage(async ({ id, name }, { core, t }) => {
    await core.packages.setSwitch(id, isOn)
    return t.switched(name, isOn)
  })

const changes: Record<string, Verb> = {
  install: atTheComputer(async (invocation) =>
    review(await invocation.core.installer.stage(invocation.argument, invocation.situation.workspace), invocation),
  ),
  update: atTheComputer(
    onPackage(async ({ id }, invocation) => review(await invocation.core.installer.stageUpdate(id), invocation)),
  ),
  confirm: atTheComputer(async ({ core, t, argument }) => t.installed(await core.installer.confirm(argument))),
  enable: atTheComputer(switcher(true)),
  disable: switcher(false),
  uninstall: atTheComputer(
    onPackage(async ({ id, name }, { core, t }) => {
      await core.packages.uninstall(id)
      return t.uninstalled(name)
    }),
  ),
}
const hint = '[install <folder, archive or URL> | update | enable | disable | uninstall <name>]'

const listPackages: Verb = async ({ core, t }) => {
  const lines = (await core.packages.all())
    .map(viewOf)
    .flatMap((known) => [
      `- ${[titleOf(known), !known.isOn && t.servers.statuses.off, known.source].filter(Boolean).join(' · ')}`,
      ...known.problems.map(t.problem),
    ])
  return lines.length > 0 ? lines : t.packages.none
}

const listSkills: Verb = async ({ core, situation: { conversationId, workspace }, t }) => {
  const { items } = await capabilitiesOf(core, conversationId)
  const lines = items.flatMap(({ kind, name, source, isOn }) =>
    kind === 'skill' && isOn ? `- ${name} · ${source}` : [],
  )
  return [...(lines.length > 0 ? lines : [t.noSkills]), ...(await core.skills.find(workspace)).problems.map(t.problem)]
}

export const plugins: CommandSpec = { hint, verbs: { ...changes, '': listPackages, list: listPackages } }
export const skills: CommandSpec = { hint, verbs: { ...changes, '': listSkills, list: listSkills } }
