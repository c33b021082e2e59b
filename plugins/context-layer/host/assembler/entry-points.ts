import type { EntryPoint } from '../../../../kit/contracts/assembler.ts'

const plain = { arrival: '', worksOnProject: true, isLeisurely: true, showsWidgets: false, isRemote: false }

/** Also stands in for an entry point whose plugin is off, since it is trusted least. */
export const BRIDGE: EntryPoint = {
  ...plain,
  name: 'bridge',
  arrival: "The user now writes from a phone or a chat app, and cannot see the computer's screen. Keep replies short.",
  isRemote: true,
}

export const ENTRY_POINTS: EntryPoint[] = [
  {
    ...plain,
    name: 'desktop',
    arrival: 'The user now writes from the main window on the computer.',
    showsWidgets: true,
  },
  BRIDGE,
  { ...plain, name: 'headless', arrival: 'This run is unattended. Only your last message is printed.' },
  {
    ...plain,
    name: 'floating',
    arrival: 'The user now writes from a small floating window. Keep replies short.',
    worksOnProject: false,
    isLeisurely: false,
  },
  // Its "user" is another model.
  { ...plain, name: 'subagent', isLeisurely: false, isRemote: true },
]
