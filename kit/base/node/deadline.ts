/** Rejects with `late()` if `work` takes longer than `ms`. With `ref: false`, the wait keeps no process alive. */
export function withDeadline<Result>(
  work: Result | Promise<Result>,
  ms: number,
  late: () => Error,
  { ref = true } = {},
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(late()), ms)
    if (!ref) timer.unref()
  })
  return Promise.race([work, deadline]).finally(() => clearTimeout(timer))
}
