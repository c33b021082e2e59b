import type { Failure } from '../../kit/base/errors.ts'
import { valueTopic } from '../../kit/chat/link/protocol.ts'

export interface ShellState {
  /** "elsewhere" means that another host on the same home has the window. */
  phase: 'off' | 'starting' | 'running' | 'elsewhere' | 'failed'
  failure?: Failure
  /** The setting that the browser has last been given. */
  hotkey?: string
  /** The window runs without either of these. */
  hotkeyFailure?: Failure
  trayFailure?: Failure
  /** When the window was last painted and focused. */
  opened?: { at: number; isByHotkey: boolean }
}

export const shellTopic = valueTopic<ShellState>('floating-assistant/shell')

/** The extension's one command, which the hotkey is bound to. */
export const HOTKEY_COMMAND = 'toggle'

/** The page calls this global to tell the host of the hotkey. A command is no user's gesture, but the host's answer is. */
export const HOTKEY_BINDING = 'sidekickHotkey'
