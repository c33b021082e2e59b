import type { Cell } from '../../../../kit/base/observable.ts'
import type { ShellState } from '../../shell-state.ts'
import type { Host, Service } from '../service.ts'

/** What the resident window's supervisor and its server share. */
export interface Shell {
  host: Host
  services: Service[]
  state: Cell<ShellState>
}
