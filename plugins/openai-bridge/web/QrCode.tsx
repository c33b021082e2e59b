import { useMemo, type ReactElement } from 'react'
import { encode } from 'uqr'

/** Black on white in either theme, since not every camera reads an inverted code. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: 'M' }), [text])
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [`M${x} ${y}h1v1h-1z`] : [])))
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" />
    </svg>
  )
}
