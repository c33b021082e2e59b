const SYSTEMS = Object.entries({
  iPhone: /iPhone/,
  iPad: /iPad/,
  HarmonyOS: /Harmony/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux|CrOS/,
})

/** Most browsers also claim to be the ones after them. */
const BROWSERS = Object.entries({
  WeChat: /MicroMessenger/,
  Edge: /Edg(A|iOS)?\//,
  Firefox: /Firefox|FxiOS/,
  'Samsung Internet': /SamsungBrowser/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
})

/** Made only of our own words, so that a device cannot put a message of its own on the desktop. */
export function deviceNameOf(userAgent: string): string {
  const parts = [SYSTEMS, BROWSERS].flatMap((known) => known.find(([, sign]) => sign.test(userAgent))?.[0] ?? [])
  return parts.join(' · ') || 'Device'
}
