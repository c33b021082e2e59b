import { useMemo } from 'react'
import { isRooted } from '../../../../kit/ui/paths/find-paths.ts'
import type { FileOpener } from '../../../../kit/ui/paths/PathChip.tsx'
import { MAX_PATHS_ASKED } from '../../constants.ts'
import type { Panel } from '../panel.ts'

/** Paths that are shown within this long are asked about in one call. */
const BATCH_MS = 20

/** Opens the paths of the conversation on screen. A relative one is taken to be in its workspace. */
export function useFileOpener(panel: Panel): FileOpener {
  return useMemo(() => {
    const resolve = (path: string): string => {
      const workspace = panel.screen.get()?.conversation.snapshot.get()?.info.workspace
      return isRooted(path) || !workspace ? path : `${workspace}/${path}`
    }
    let batch: { paths: string[]; answers: Promise<boolean[]> } | undefined
    const ask = async (paths: string[]): Promise<boolean[]> => {
      await new Promise((done) => setTimeout(done, BATCH_MS))
      if (batch?.paths === paths) batch = undefined
      // A path that cannot be asked about stays text.
      return panel.call('existing', { paths }).catch(() => [])
    }
    return {
      exists: async (path) => {
        if (!batch || batch.paths.length === MAX_PATHS_ASKED) {
          const paths: string[] = []
          batch = { paths, answers: ask(paths) }
        }
        const index = batch.paths.push(resolve(path)) - 1
        return (await batch.answers)[index] ?? false
      },
      onChange: (listener) => {
        const isSettled = (): boolean =>
          panel.isOnline.get() && !panel.overview.get()?.running.includes(panel.screen.get()?.conversation.id ?? '')
        let wasSettled = isSettled()
        const stops = [panel.overview, panel.isOnline].map((source) =>
          source.subscribe(() => {
            if (isSettled() && !wasSettled) listener()
            wasSettled = isSettled()
          }),
        )
        return () => stops.forEach((stop) => stop())
      },
      open: (path) => panel.sheet.set({ kind: 'files', path: resolve(path) }),
    }
  }, [panel])
}
