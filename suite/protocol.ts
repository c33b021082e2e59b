import * as Type from 'typebox'
import type { ApiOf } from '../kit/chat/link/protocol.ts'

export const suiteInputs = {
  setSetting: Type.Object({ plugin: Type.String(), field: Type.String(), value: Type.Unknown() }),
}

export type SuiteApi = ApiOf<typeof suiteInputs>
