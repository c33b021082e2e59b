import type { Observable } from '../../../kit/base/observable.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import type { ContextSettings } from '../settings.ts'
import type { Paths } from './config/paths.ts'

/** What the parts that `Core` holds get of it. */
export interface Basics {
  readonly ctx: Context
  readonly settings: Observable<ContextSettings>
  readonly paths: Paths
  readonly changed: () => void
}
