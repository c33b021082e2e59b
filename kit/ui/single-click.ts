import type { MouseEvent } from 'react'

/** For a button whose meaning changes with a click, so that the second half of a double click does nothing. */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) action()
  }
}
