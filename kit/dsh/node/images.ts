import { CodedError, messageOf } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import type { HostBlock, HostImage } from './host-types.ts'
import { Models } from './models.ts'
import { sessionApi } from './session-api.ts'

/** Opaque outside kit/dsh. */
export type StoredImage = HostBlock & { type: 'image' }

export interface ImageFile {
  data: Uint8Array<ArrayBuffer>
  mediaType: string
}

interface Attachments {
  imageLimits: { maxImageBytes: number; mediaTypes: string[] }
  saveImage(image: ImageFile): Promise<HostImage>
}

/** Whether the host could take a file of this type and size as an image in a message. */
export function mayBeImage(ctx: Context, mediaType: string, bytes: number): boolean {
  const limits = (ctx.get('attachments') as Attachments | undefined)?.imageLimits
  return limits !== undefined && limits.mediaTypes.includes(mediaType) && bytes <= limits.maxImageBytes
}

/** Throws `image-refused` with the host's reason, such as too many pixels. */
export function storeImage(ctx: Context, image: ImageFile): Promise<StoredImage> {
  return (ctx.get('attachments') as Attachments).saveImage(image).then(
    (attachment) => ({ type: 'image', attachment }),
    (cause: unknown) => {
      throw new CodedError('image-refused', `DSH refuses this image: ${messageOf(cause)}`, { cause })
    },
  )
}

/** The same for a tool's result, where an image that the conversation's model cannot see would fail every request. */
export async function showImageTo(ctx: Context, conversationId: string, image: ImageFile): Promise<StoredImage> {
  const model = agentOf(ctx, conversationId).session.requestHeader()?.config
  if (model && (await new Models(ctx).limits(model)).acceptsImages) return storeImage(ctx, image)
  throw new CodedError('image-refused', 'this model does not take images')
}

/** Only an image that the conversation holds. */
export async function readImage(ctx: Context, conversationId: string, imageId: string): Promise<ImageFile> {
  const { attachment, data } = await sessionApi(ctx).attachment(conversationId, imageId)
  return { mediaType: attachment.mediaType, data: Buffer.from(data, 'base64') }
}
