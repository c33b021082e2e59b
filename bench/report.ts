export interface Row {
  name: string
  unit: 'ms' | 'KB' | 'MB' | '%' | 'processes'
  ours: number
  baseline?: number
  target?: { text: string; met: boolean }
}

export function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length / 2)] ?? NaN
}

export function printTable(title: string, baselineName: string, rows: Row[]): void {
  const lines = rows.map(({ name, unit, ours, baseline, target }) => {
    const figure = (value: number): string =>
      `${value.toFixed(value >= 100 || value === 0 || unit === 'processes' ? 0 : Math.abs(value) < 1 ? 2 : 1)} ${unit}`
    const ratio =
      unit === '%' || ours <= 0 || baseline === undefined
        ? ''
        : `${(baseline / ours).toFixed(baseline < ours ? 2 : 1)}×`
    return [
      name,
      figure(ours),
      baseline === undefined ? '' : figure(baseline),
      ratio,
      target ? `${target.text}: ${target.met ? 'met' : 'MISSED'}` : '',
    ]
  })
  const table = [['', 'Ours', baselineName, 'Ratio', 'Target'], ...lines]
  const widthOf = (column: number): number => Math.max(...table.map((cells) => cells[column]?.length ?? 0))
  console.log(`\n${title}`)
  for (const cells of table)
    console.log(`  ${cells.map((cell, column) => cell.padEnd(widthOf(column))).join('   ')}`.trimEnd())
}
