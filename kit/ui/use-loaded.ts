import { useCallback, useEffect, useMemo, useState } from 'react'
import { toFailure, type Failure } from '../base/errors.ts'

export interface Loaded<Value> {
  /** The last value stays while the next one loads. */
  value?: Value
  failure?: Failure
  isLoading: boolean
  reload: () => void
}

/** Calls `load` now, and again whenever it or `revision` changes. An answer that has been overtaken is dropped. */
export function useLoaded<Value>(load: () => Promise<Value>, revision?: unknown): Loaded<Value> {
  const [attempt, setAttempt] = useState(0)
  const request = useMemo(() => ({ load, revision, attempt }), [attempt, load, revision])
  const [{ value, failure, answers }, setState] = useState<{ value?: Value; failure?: Failure; answers?: object }>({})
  useEffect(() => {
    let isCurrent = true
    request.load().then(
      (loaded) => isCurrent && setState({ value: loaded, answers: request }),
      (error: unknown) => isCurrent && setState((last) => ({ ...last, failure: toFailure(error), answers: request })),
    )
    return () => {
      isCurrent = false
    }
  }, [request])
  const reload = useCallback(() => setAttempt((count) => count + 1), [])
  return { value, failure, isLoading: answers !== request, reload }
}
