import { File } from 'lucide-react'
import {
  createContext,
  useContext,
  useEffect,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react'
import type { Dispose } from '../../base/observable.ts'
import { fileNameOf, isRooted, splitAtPaths, type FoundPath } from './find-paths.ts'

export interface FileOpener {
  /** Must not reject. */
  exists: (path: string) => Promise<boolean>
  open: (path: string) => void
  /** Fires when a path that was missing may have come to exist. */
  onChange: (listener: () => void) => Dispose
}

/** A surface that can show files provides this. On any other, paths stay text. */
export const FileOpenerContext = createContext<FileOpener | undefined>(undefined)

/** A path that streams in is asked about once it has stopped growing. */
const SETTLE_MS = 120

interface PathChipProps {
  found: FoundPath
  /** Without it, the chip shows the file's name. */
  label?: ReactNode
  /** Shown where the path cannot be opened. */
  children: ReactNode
}

export function PathChip({ found: { path, isCertain }, label, children }: PathChipProps): ReactNode {
  const opener = useContext(FileOpenerContext)
  const [existing, setExisting] = useState<string>()
  useEffect(() => {
    if (!opener || isCertain || existing === path) return
    const check = (): void => void opener.exists(path).then((exists) => setExisting(exists ? path : undefined))
    const timer = setTimeout(check, SETTLE_MS)
    const stopWatching = opener.onChange(check)
    return () => {
      clearTimeout(timer)
      stopWatching()
    }
  }, [existing, isCertain, opener, path])
  if (!opener || !(isCertain || existing === path)) return children
  const open = (event: MouseEvent): void => {
    // The path may be the text of a link.
    event.preventDefault()
    opener.open(path)
  }
  return (
    <button type="button" className="sk-path" title={path} onClick={open}>
      <File size={13} aria-hidden />
      {label ?? (isRooted(path) ? fileNameOf(path) : path)}
    </button>
  )
}

export function TextWithPaths({ text }: { text: string }): ReactElement {
  const show = (piece: string | FoundPath, index: number): ReactNode =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <PathChip key={index} found={piece}>
        {piece.raw}
      </PathChip>
    )
  return <>{splitAtPaths(text).map(show)}</>
}
