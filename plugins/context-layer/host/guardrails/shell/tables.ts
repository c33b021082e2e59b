// Tables are maps, because a command may well be called `constructor`.

export function list(names: string): string[] {
  return names.split(/\s+/).filter(Boolean)
}

export function setOf(names: string): ReadonlySet<string> {
  return new Set(list(names))
}

/** A key may hold several names, with spaces between them. */
export function tableOf<Row>(rows: Record<string, Row>): ReadonlyMap<string, Row> {
  return new Map(Object.entries(rows).flatMap(([names, row]) => list(names).map((name) => [name, row] as const)))
}
