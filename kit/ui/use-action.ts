import { useCallback, useState } from 'react'
import { toFailure, type Failure } from '../base/errors.ts'

export interface Action {
  run: (task: () => Promise<unknown>) => void
  isBusy: boolean
  /** Of the last task. */
  failure?: Failure
}

/** For something that the user sets off and that may fail. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false })
  const run = useCallback((task: () => Promise<unknown>) => {
    setState({ isBusy: true })
    task().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, failure: toFailure(error) }),
    )
  }, [])
  return { ...state, run }
}
