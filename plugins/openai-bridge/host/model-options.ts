import type { Context } from '../../../kit/dsh/context.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import type { ModelOption } from '../protocol.ts'

/** Every model with the efforts that it takes. One that cannot say is offered without any. */
export async function listModelOptions(ctx: Context): Promise<ModelOption[]> {
  const models = new Models(ctx)
  const describe = async (listing: Omit<ModelOption, 'efforts'>): Promise<ModelOption> => ({
    ...listing,
    ...(await models.reasoning(listing).catch(() => ({ efforts: [] }))),
  })
  return Promise.all((await models.list()).map(describe))
}
