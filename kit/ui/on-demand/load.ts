import { useEffect, useState } from 'react'
import type * as highlight from './highlight.ts'
import type * as math from './math.ts'

/** Each is a bundle of its own, fetched when a page first needs it. */
interface Modules {
  highlight: typeof highlight
  math: typeof math
}

const loaded: Partial<Modules> = {}
let folderUrl: string | undefined

export function setAssetsUrl(url: string): void {
  folderUrl = url
}

/** Undefined until the module has loaded. If it cannot be, callers go on showing plain text. */
export function useOnDemand<Name extends keyof Modules>(name: Name, wanted: boolean): Modules[Name] | undefined {
  const [module, setModule] = useState<Modules[Name] | undefined>(loaded[name])
  useEffect(() => {
    if (module || !wanted || folderUrl === undefined) return
    const url = new URL(`${folderUrl}/${name}.js`, location.href).href
    import(url).then((imported: Modules[Name]) => setModule((loaded[name] = imported)), console.error)
  }, [module, name, wanted])
  return module
}
