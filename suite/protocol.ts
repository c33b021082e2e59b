import * as Type from 'typebox'
import type { ApiOf } from '../kit/chat/link/protocol.ts'
import type { Diagnosis } from './diagnosis.ts'

export const suiteInputs = {
  setSetting: Type.Object({ plugin: Type.String(), field: Type.String(), value: Type.Unknown() }),
  diagnose: Type.Object({}),
}

export type SuiteApi = ApiOf<typeof suiteInputs, { diagnose: Diagnosis }>
