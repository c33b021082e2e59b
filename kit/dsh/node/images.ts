import { CodedError, messageOf } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import type { HostBlock, HostEvent, HostImage, HostMessage } from './host-types.ts'
import { readLog } from './logs.ts'
import { imagesIn } from './messages.ts'
import { Models } from './models.ts'

/** Opaque outside kit/dsh. */
export type StoredImage = HostBlock & { type: 'image' }

export interface ImageFile {
  data: Uint8Array<ArrayBuffer>
  mediaType: string
}

interface Attachments {
  imageLimits: { maxImageBytes: number; mediaTypes: string[] }
  saveImage(image: ImageFile): Promise<HostImage>
  readImage(image: HostImage): Promise<Pick<ImageFile, 'data'>>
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
  for (const event of (await readLog(ctx, conversationId)).events) {
    const image = messagesIn(event)
      .flatMap(({ content }) => imagesIn(content))
      .find(({ attachmentId }) => attachmentId === imageId)
    if (!image) continue
    const { data } = await (ctx.get('attachments') as Attachments).readImage(image)
    return { mediaType: image.mediaType, data }
  }
  throw new CodedError('not-found', 'This image is not in the conversation')
}

function messagesIn({ type, data }: HostEvent): HostMessage[] {
  if (type === 'user/message') return [data]
  if (type === 'agent/inbox/spliced') return data.inserted
  return type === 'tool/result' ? [data.message] : []
}
