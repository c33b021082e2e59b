import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'

interface DialogProps {
  label: string
  className: string
  /** For Escape, and for a click outside. It must unmount the dialog. */
  onClose: () => void
  children: ReactNode
}

/** A modal that is open for as long as it is mounted. */
export function Dialog({ label, className, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    // The browser would focus the first field, and a phone would raise its keyboard.
    element?.focus()
    return () => element?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-label={label}
      tabIndex={-1}
      onCancel={({ target }) => {
        // A file picker that is dismissed fires this too.
        if (target === dialog.current) onClose()
      }}
      onClick={({ target }) => {
        if (target === dialog.current) onClose()
      }}
    >
      <div>{children}</div>
    </dialog>
  )
}
