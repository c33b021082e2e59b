import type { MarkedToken, Token, Tokens } from 'marked'
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react'
import { wholePath } from '../paths/find-paths.ts'
import { PathChip } from '../paths/PathChip.tsx'
import { CodeBlock } from './CodeBlock.tsx'
import { Formula } from './Formula.tsx'
import type { MathToken } from './math-syntax.ts'
import type { PathToken } from './path-syntax.ts'
import { RemoteImage } from './RemoteImage.tsx'

export function renderToken(anyToken: Token): ReactNode {
  const token = anyToken as MarkedToken | MathToken | PathToken
  switch (token.type) {
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>
    case 'heading':
      return createElement(`h${token.depth}`, null, renderAll(token.tokens))
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, renderAll(token.tokens))
    case 'list':
      return createElement(
        token.ordered ? 'ol' : 'ul',
        { start: token.ordered ? token.start : undefined },
        renderAll(token.items),
      )
    case 'list_item':
      return <li>{renderAll(token.tokens)}</li>
    case 'checkbox':
      return <input type="checkbox" checked={token.checked} disabled />
    case 'table':
      return renderTable(token)
    case 'code':
      return <CodeBlock code={token.text} language={token.lang?.split(/\s/)[0] ?? ''} />
    case 'codespan':
      return chipIfPath(token.text, <code>{token.text}</code>)
    case 'path':
      return <PathChip found={token}>{token.raw}</PathChip>
    case 'math':
      return <Formula tex={token.tex} displayed={token.displayed} />
    case 'link':
      return renderLink(token)
    case 'image':
      return renderImage(token)
    case 'hr':
    case 'br':
      return createElement(token.type)
    case 'html':
      return renderHtmlAsText(token)
    case 'text':
      return token.tokens ? renderAll(token.tokens) : decodeEntities(token.raw)
    case 'escape':
      return token.text
    case 'space':
    case 'def':
      return null
  }
}

function renderAll(tokens: Token[]): ReactElement[] {
  return tokens.map((token, index) => <Fragment key={index}>{renderToken(token)}</Fragment>)
}

function renderTable({ header, rows }: Tokens.Table): ReactElement {
  const renderRow = (cells: Tokens.TableCell[], key: number): ReactElement => (
    <tr key={key}>
      {cells.map((cell, index) =>
        createElement(
          cell.header ? 'th' : 'td',
          { key: index, style: { textAlign: cell.align } },
          renderAll(cell.tokens),
        ),
      )}
    </tr>
  )
  return (
    <div className="sk-table">
      <table>
        <thead>{renderRow(header, 0)}</thead>
        <tbody>{rows.map(renderRow)}</tbody>
      </table>
    </div>
  )
}

function renderLink({ href, text, tokens }: Tokens.Link): ReactNode {
  const url = urlWith(['http:', 'https:', 'mailto:'], href)
  if (!url) return chipIfPath(href, renderAll(tokens), text)
  return (
    <a href={url.href} title={url.href} target="_blank" rel="noopener noreferrer">
      {renderAll(tokens)}
    </a>
  )
}

function renderImage({ href, text }: Tokens.Image): ReactNode {
  const url = urlWith(['http:', 'https:'], href)
  return url ? <RemoteImage url={url} alt={text} /> : chipIfPath(href, text, text)
}

function chipIfPath(written: string, plain: ReactNode, label?: string): ReactNode {
  const found = wholePath(written)
  if (!found) return plain
  return (
    <PathChip found={found} label={label === '' ? undefined : label}>
      {plain}
    </PathChip>
  )
}

/** A line break is the exception, since a table cell has no other way to write one. */
function renderHtmlAsText({ raw, block }: Tokens.HTML | Tokens.Tag): ReactNode {
  if (/^<br ?\/?>$/i.test(raw)) return <br />
  return block ? <p className="sk-markdown-source">{raw.trimEnd()}</p> : raw
}

function urlWith(protocols: string[], href: string): URL | undefined {
  const url = URL.canParse(href) ? new URL(href) : undefined
  return url && protocols.includes(url.protocol) ? url : undefined
}

/** The parser sees one entity at a time and nothing else. */
function decodeEntities(text: string): string {
  const decode = (entity: string): string =>
    new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body.textContent
  return text.replace(/&#?\w{1,31};/g, decode)
}
