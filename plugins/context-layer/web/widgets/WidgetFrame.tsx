import { useEffect, useRef, useState, type ReactElement } from 'react'
import { isObject } from '../../../../kit/base/json.ts'
import { frameDocument, type Theme } from './frame-document.ts'

const HEIGHT = { min: 40, max: 1600 }

const THEME_VARIABLES = {
  '--background': '--sk-background',
  '--text': '--sk-text',
  '--muted': '--sk-text-muted',
  '--border': '--sk-border',
  '--accent': '--sk-accent',
}

function currentTheme(): Theme {
  const style = getComputedStyle(document.body)
  const colours = Object.entries(THEME_VARIABLES).map(
    ([theirs, ours]) => [theirs, style.getPropertyValue(ours)] as const,
  )
  return { ...Object.fromEntries(colours), 'color-scheme': style.colorScheme, 'font-family': style.fontFamily }
}

/** Runs HTML that nobody has vouched for. All that comes back from it is its height. */
export function WidgetFrame({ title, html }: { title: string; html: string }): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null)
  const [source] = useState(() => frameDocument(html, currentTheme()))
  const [height, setHeight] = useState(HEIGHT.min)
  useEffect(() => {
    const widget = (): Window | undefined => frame.current?.contentWindow?.[0]
    const resize = ({ source: sender, data }: MessageEvent): void => {
      if (sender !== widget() || !isObject(data) || !Number.isFinite(data.height)) return
      setHeight(Math.min(Math.max(Number(data.height), HEIGHT.min), HEIGHT.max))
    }
    const themeWatcher = new MutationObserver(() => widget()?.postMessage({ theme: currentTheme() }, '*'))
    for (const element of [document.documentElement, document.body]) themeWatcher.observe(element, { attributes: true })
    addEventListener('message', resize)
    return () => {
      themeWatcher.disconnect()
      removeEventListener('message', resize)
    }
  }, [])
  return <iframe ref={frame} title={title} sandbox="allow-scripts" srcDoc={source} style={{ height }} />
}
