// What the suite needs of kit/dsh, on the real host and on the stand-in for each newer generation.
import { describe } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { STAND_INS } from '../../support/toolchain.ts'
import { conversationContract } from './conversations.ts'
import { promptContract } from './prompt.ts'
import { requestContract } from './requests.ts'
import { suiteContract } from './suite.ts'
import { laterToolContract, toolContract } from './tools.ts'

for (const standIn of [undefined, ...Object.keys(STAND_INS)]) {
  describe(standIn ? `the stand-in for ${standIn}` : 'the real host', () => {
    const fx = new Fixture({ standIn })
    suiteContract(fx, standIn)
    conversationContract(fx)
    requestContract(fx, standIn)
    promptContract(fx)
    toolContract(fx)
    if (standIn === 'later 0.2') laterToolContract(fx)
  })
}
