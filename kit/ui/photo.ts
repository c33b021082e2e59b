/** The host refuses to show a model an image with a longer side. */
const MAX_SIDE = 2000
const MAX_BYTES = 2 * 1024 * 1024
const JPEG_QUALITY = 0.85

/** A camera's photo at a size that a model can take and a weak link can carry. What cannot be decoded stays as it is. */
export async function scaledDown(photo: File): Promise<File> {
  const image = await createImageBitmap(photo).catch(() => undefined)
  if (!image) return photo
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height))
  if (scale === 1 && photo.size <= MAX_BYTES) return photo
  const canvas = new OffscreenCanvas(Math.max(1, image.width * scale), Math.max(1, image.height * scale))
  const surface = canvas.getContext('2d')
  if (!surface) return photo
  // JPEG would turn transparency black.
  surface.fillStyle = 'white'
  surface.fillRect(0, 0, canvas.width, canvas.height)
  surface.drawImage(image, 0, 0, canvas.width, canvas.height)
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY })
  return new File([jpeg], photo.name.replace(/(\.\w+)?$/, '.jpg'), jpeg)
}
