import { useSyncExternalStore } from 'react'
import type { Observable } from '../base/observable.ts'

export function useObservable<T>(source: Observable<T>): T {
  return useSyncExternalStore(source.subscribe, source.get)
}
