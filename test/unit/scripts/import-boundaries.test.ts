import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ESLint } from 'eslint'
import ts from 'typescript-eslint'

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked })
const isAllowed = async (filePath, source) =>
  (await eslint.lintText(`import '${source}'`, { filePath }))[0].errorCount === 0

test('lint lets imports run one way only', async () => {
  assert.ok(await isAllowed('plugins/a/host/x.ts', '../../../kit/store/x.ts'))
  assert.ok(!(await isAllowed('plugins/a/host/x.ts', '../../b/host/x.ts')))
  assert.ok(!(await isAllowed('plugins/a/host/x.ts', '../../../suite/x.ts')))
  assert.ok(!(await isAllowed('kit/ui/x.ts', '../chat/x.ts')))
})

test("lint keeps Node's modules out of browser code", async () => {
  assert.ok(await isAllowed('kit/dsh/node/x.ts', 'node:fs'))
  for (const source of ['node:fs', 'fs', '../host/x.ts'])
    assert.ok(!(await isAllowed('plugins/a/web/x.ts', source)), source)
})
