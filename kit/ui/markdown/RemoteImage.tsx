import { ImageIcon } from 'lucide-react'
import { useState, type MouseEvent, type ReactElement } from 'react'
import { useTexts } from '../locale.ts'
import { uiMessages } from '../messages.ts'

/** Loads only on a click: a model can be talked into putting what it has read into an image's address. */
export function RemoteImage({ url, alt }: { url: URL; alt: string }): ReactElement {
  const t = useTexts(uiMessages)
  const [allowedUrl, setAllowedUrl] = useState<string>()
  if (allowedUrl === url.href) return <img src={url.href} alt={alt} referrerPolicy="no-referrer" />
  const allow = (event: MouseEvent): void => {
    // The image may be the text of a link.
    event.preventDefault()
    setAllowedUrl(url.href)
  }
  return (
    <button type="button" className="sk-remote-image" title={url.href} onClick={allow}>
      <ImageIcon size={14} aria-hidden />
      {alt && `${alt} · `}
      {t.loadImage(url.host)}
    </button>
  )
}
