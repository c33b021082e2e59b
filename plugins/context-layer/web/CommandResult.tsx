import type { ReactElement } from 'react'
import type { CommandViewProps } from '../../../kit/dsh/web/commands.tsx'
import { useAction } from '../../../kit/ui/use-action.ts'
import { readConversationLine } from '../conversation-line.ts'
import type { Client } from './client.ts'
import { Problem } from './Problem.tsx'

export function CommandResult({ client, line, result }: CommandViewProps & { client: Client }): ReactElement {
  const { run, failure } = useAction()
  const shown = (text: string): ReactElement | string => {
    if (line.startsWith('/mcp') && /^https?:\/\/\S+$/.test(text)) {
      return (
        <a href={text} target="_blank" rel="noreferrer">
          {new URL(text).host}
        </a>
      )
    }
    const named = /^\/(session|tasks|worktree)/.test(line) ? readConversationLine(text) : undefined
    if (!named) return text
    return (
      <button type="button" onClick={() => run(() => client.open(named.id))}>
        {named.label}
      </button>
    )
  }
  return (
    <div className="sk-command-result" data-failed={result?.isError} aria-busy={!result}>
      <code>{line}</code>
      {result?.text.split('\n').map((text, index) => (
        <p key={index}>{shown(text)}</p>
      ))}
      <Problem failure={failure} />
    </div>
  )
}
