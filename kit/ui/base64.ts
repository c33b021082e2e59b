export async function base64Of(content: Blob): Promise<string> {
  const reader = new FileReader()
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(content))
  return (reader.result as string).replace(/^[^,]*,/, '')
}
