import { Cell, type Observable } from '../../../kit/base/observable.ts'
import type { SideSheetView } from '../../../kit/contracts/side-chats.ts'
import type * as RareSheets from './rare-sheets.ts'
import { StoredItems } from './stored-items.ts'

export type ExtraViews = typeof RareSheets & { SideSheet: SideSheetView }

/** The views that a first visit does without. A device that has needed them has them in its cache from then on. */
export class Extras {
  readonly views = new Cell<ExtraViews | undefined>(undefined)
  /** A browser remembers a failed import until the page is reloaded. */
  readonly hasFailed = new Cell(false)
  readonly #needs = new StoredItems<boolean>('needs')
  readonly #load: () => Promise<ExtraViews>
  readonly #isOnline: Observable<boolean>

  constructor(load: () => Promise<ExtraViews>, isOnline: Observable<boolean>) {
    this.#load = load
    this.#isOnline = isOnline
    isOnline.subscribe(() => this.#fetchIfNeeded())
  }

  need(): void {
    if (this.views.get()) return
    this.#needs.set('extras', true)
    this.#fetchIfNeeded()
  }

  #fetchIfNeeded(): void {
    if (!this.#needs.get('extras') || !this.#isOnline.get()) return
    this.#load().then(
      (views) => this.views.set(views),
      () => this.hasFailed.set(true),
    )
  }
}
