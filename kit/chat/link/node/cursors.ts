import * as Type from 'typebox'
import { checked } from '../../../base/schema.ts'
import type { Cursors } from '../protocol.ts'

const cursor = Type.Object({ feed: Type.String(), number: Type.Integer({ minimum: 0 }) })
const cursors = Type.Record(Type.String(), Type.Union([cursor, Type.Null()]), { maxProperties: 256 })

export function checkedCursors(value: unknown): Cursors {
  return checked(cursors, value, 'cursors')
}
