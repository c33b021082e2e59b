import { useEffect, useState } from 'react'

const ARMING_MS = 500

/** False for a moment whenever `layout` changes, since a thumb may be on its way to what was in that place before. */
export function useArmed(layout: unknown): boolean {
  const [armed, setArmed] = useState<{ layout: unknown }>()
  useEffect(() => {
    const timer = setTimeout(() => setArmed({ layout }), ARMING_MS)
    return () => clearTimeout(timer)
  }, [layout])
  return armed !== undefined && armed.layout === layout
}
