import type { Token } from 'marked'
import { memo, useMemo, useState, type ReactElement } from 'react'
import { Boundary } from '../Boundary.tsx'
import { createStreamLexer, lex } from './lex.ts'
import { renderToken } from './render-tokens.tsx'
import './markdown.css'

interface MarkdownProps {
  text: string
  streaming: boolean
}

/** Renders untrusted Markdown. Tokens become React elements and never an HTML string, so text cannot become markup. */
export const Markdown = memo(function Markdown(props: MarkdownProps): ReactElement {
  return (
    <div className="sk-markdown">
      <Boundary fallback={<p className="sk-markdown-source">{props.text}</p>}>
        <Blocks {...props} />
      </Boundary>
    </div>
  )
})

function Blocks({ text, streaming }: MarkdownProps): ReactElement[] {
  const [lexStream] = useState(createStreamLexer)
  // The finished text is read whole, since a link's definition may come long after its use.
  const tokens = useMemo(() => (streaming ? lexStream(text) : lex(text)), [lexStream, streaming, text])
  return tokens.map((token, index) => <Block key={index} token={token} />)
}

const Block = memo(function Block({ token }: { token: Token }): ReactElement {
  return <>{renderToken(token)}</>
})
