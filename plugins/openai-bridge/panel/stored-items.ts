import { tryParseJson } from '../../../kit/base/json.ts'
import { Cell } from '../../../kit/base/observable.ts'
import { withStorage } from '../../../kit/ui/browser-storage.ts'

const PREFIX = 'dsh-sidekick/panel/v1/'

/** A collection that survives a reload. Each item has a key of its own, so that two tabs do not undo each other. */
export class StoredItems<Item> {
  readonly items: Cell<ReadonlyMap<string, Item>>
  readonly #prefix: string

  constructor(name: string) {
    this.#prefix = `${PREFIX}${name}/`
    const stored = withStorage('localStorage', (storage) => Object.entries<string>(storage)) ?? []
    const own = stored.flatMap(([key, text]) => {
      const item = key.startsWith(this.#prefix) ? (tryParseJson(text) as Item | undefined) : undefined
      return item === undefined ? [] : [[key.slice(this.#prefix.length), item] as const]
    })
    this.items = new Cell<ReadonlyMap<string, Item>>(new Map(own))
    addEventListener('storage', ({ key, newValue }) => {
      if (key?.startsWith(this.#prefix))
        this.#keep(key.slice(this.#prefix.length), tryParseJson(newValue ?? '') as Item)
    })
  }

  get(key: string): Item | undefined {
    return this.items.get().get(key)
  }

  /** Undefined removes the item. */
  set(key: string, item: Item | undefined): void {
    withStorage('localStorage', (storage) => {
      // If the new item does not fit, the old one must not come back after a reload.
      storage.removeItem(this.#prefix + key)
      if (item !== undefined) storage.setItem(this.#prefix + key, JSON.stringify(item))
    })
    this.#keep(key, item)
  }

  #keep(key: string, item: Item | undefined): void {
    const items = new Map(this.items.get())
    if (item === undefined) items.delete(key)
    else items.set(key, item)
    this.items.set(items)
  }
}

export function clearStoredItems(): void {
  withStorage('localStorage', (storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key)
  })
}
