/** Undefined where the storage is blocked or full. What was to be stored then lasts only as long as the page. */
export function withStorage<T>(
  name: 'localStorage' | 'sessionStorage',
  access: (storage: Storage) => T,
): T | undefined {
  try {
    return access(globalThis[name])
  } catch {
    return undefined
  }
}
