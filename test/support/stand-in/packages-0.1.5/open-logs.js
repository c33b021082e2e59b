// Opens every conversation under a folder with the storage of DSH 0.1.5, which converts it, and prints the result by id.
import { Context } from '@deepseek-ai/cordis'
import Persistence from '@deepseek-ai/dsh-session-persistence-jsonl'

const ctx = new Context()
await ctx.plugin(Persistence, { root: process.argv[2] })
const storage = ctx.get('sessionPersistence')
const logs = {}
for (const { header } of await storage.list()) {
  logs[header.id] = await storage
    .open(header.id, 'read')
    .then((handle) => handle.read().finally(() => handle.close()))
    .catch((error) => ({ refusal: error.message }))
}
console.log(JSON.stringify(logs))
