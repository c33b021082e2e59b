import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { useOnDemand } from '../on-demand/load.ts'

export function Formula({ tex, displayed }: { tex: string; displayed: boolean }): ReactElement {
  const math = useOnDemand('math', true)
  const target = useRef<HTMLSpanElement>(null)
  useLayoutEffect(() => {
    if (!target.current) return
    if (math) math.renderMath(tex, target.current, displayed)
    else target.current.textContent = tex
  }, [displayed, math, tex])
  return <span ref={target} className="sk-math" data-displayed={displayed} />
}
