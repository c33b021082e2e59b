import { useState } from 'react'

/** Whether `condition` has ever held while the component was mounted. */
export function useLatch(condition: boolean): boolean {
  const [hasHeld, setHasHeld] = useState(condition)
  if (condition && !hasHeld) setHasHeld(true)
  return hasHeld || condition
}
