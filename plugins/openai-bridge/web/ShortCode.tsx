import type { ReactElement } from 'react'

export function ShortCode({ code }: { code: string }): ReactElement {
  return <output className="sk-short-code">{`${code.slice(0, 3)} ${code.slice(3)}`}</output>
}
