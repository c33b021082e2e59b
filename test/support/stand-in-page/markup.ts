// The markup of newer hosts. Paths are under packages/client/.

/** ui-conversation/src/client/skeleton/ConversationContent.tsx at eb0a43c7, input/editor/DraftEditor.tsx at 471b1767. */
export function conversation(id: string, rows: string): string {
  return `<div data-conversation-session="${id}"><div data-conversation-scroll><div data-chat-flow>${rows}</div>\
<div data-composer-seat><div data-input-scroll><div contenteditable="true" tabindex="0"></div></div></div></div></div>`
}

/** ui-chat/src/client/chat/ChatNodeSeat.tsx at eb0a43c7 and 802da1f9. */
export function row(key: string, kind: string, content: string, part?: 'reasoning' | 'response'): string {
  const flowKey = part === 'reasoning' ? JSON.stringify([key, part]) : key
  return `<div data-chat-flow-key='${flowKey}' data-chat-node-key="${key}" data-chat-flow-kind="${kind}" \
${part ? `data-chat-group-part="${part}"` : ''}>${content}</div>`
}

/** ui-chat/src/client/chat/ChatGroupSeat.tsx at eb0a43c7. */
export function group(rows: string, { isFolded }: { isFolded: boolean }): string {
  return `<div data-chat-group-key="group" data-chat-flow-key="group"><button>Read files</button>\
<div ${isFolded ? 'hidden="until-found"' : ''}><div data-chat-flow>${rows}</div></div></div>`
}

/** ReasoningRow, in @deepseek-ai/dsh-client-ui-chat 0.1.2-alpha.2. */
export function thinking(text: string): string {
  return `<div data-variant="think"><div>${text}</div></div>`
}

/** ui-primitives/src/markdown/CodeBlock.tsx at eb0a43c7. Its toolbar names only languages that it can highlight. */
export function codeBlock(code: string): string {
  return `<div class="md-code-block"><div><div data-code-block-banner><span>Code</span></div></div>\
<div data-code-block-content><pre><code>${code}</code></pre></div></div>`
}

/** ApprovalPanel, in @deepseek-ai/dsh-client-ui-approval 0.1.2-alpha.2. Other plugins fill its detail. */
export function approvalCard(key: string): string {
  return `<div data-approval-key="${key}"><div><div data-approval-scroll><div><button>Details</button></div></div>\
<div><button>Reject</button><button>Allow once</button></div></div></div>`
}
