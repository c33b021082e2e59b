import type { Context } from '../../../kit/dsh/context.ts'
import { addFrozenSection } from '../../../kit/dsh/node/prompt-section.ts'
import { API_ID_PREFIX, BRIDGE_ID_PREFIX, UPLOAD_FOLDER } from '../constants.ts'

const PHONE = `The user began this conversation on a phone. The screen is small: lead with the answer, keep replies \
short, and avoid wide tables. Markdown, code and TeX are shown; HTML, widgets and diagrams are not. The user cannot see \
the computer's screen or reach its localhost, but can open a file whose path you give. Files from the phone arrive in \
${UPLOAD_FOLDER}/.`

const CHAT_APP = `The user began this conversation in a chat app, perhaps on a small screen. It shows your replies as \
Markdown, and not your tools' output, widgets or files, so put what the user needs into the reply itself.`

/** Tells the agent where a conversation that the bridge has begun is being read. */
export function addPromptSections(ctx: Context): void {
  addFrozenSection(ctx, 'phone_panel', (id) => (id.startsWith(BRIDGE_ID_PREFIX) ? PHONE : undefined))
  addFrozenSection(ctx, 'chat_app', (id) => (id.startsWith(API_ID_PREFIX) ? CHAT_APP : undefined))
}
