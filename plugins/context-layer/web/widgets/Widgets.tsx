import { Play, X } from 'lucide-react'
import { useCallback, useState, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { codeOf, messageOfBlock } from '../../../../kit/dsh/web/code-blocks.ts'
import { useHostElements } from '../../../../kit/dsh/web/use-host-elements.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { contextMessages } from '../messages.ts'
import type { ViewProps } from '../use-view.ts'
import { WidgetFrame } from './WidgetFrame.tsx'

/** Older messages load above the others, so a block's place in the list does not name it. */
const keys = new WeakMap<Element, number>()
let lastKey = 0

/** Under each message that has a widget, the button that runs it. */
export function Widgets({ client, conversationId }: ViewProps): ReactElement[] {
  const findWidgets = useCallback(() => client.widgetBlocks(conversationId), [client, conversationId])
  return useHostElements(findWidgets).flatMap((block) => {
    const message = messageOfBlock(block)
    if (!keys.has(block)) keys.set(block, ++lastKey)
    return message ? [createPortal(<Widget block={block} />, message, keys.get(block))] : []
  })
}

function Widget({ block }: { block: Element }): ReactElement {
  const t = useTexts(contextMessages)
  const [html, setHtml] = useState<string>()
  const isRunning = html !== undefined
  return (
    <div className="sk-widget">
      <Button icon={isRunning ? X : Play} onClick={() => setHtml(isRunning ? undefined : codeOf(block))}>
        {isRunning ? t.closeWidget : t.runWidget}
      </Button>
      {isRunning && <WidgetFrame title={t.widget} html={html} />}
    </div>
  )
}
