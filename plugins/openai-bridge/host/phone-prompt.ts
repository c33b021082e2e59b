import type { Context } from '../../../kit/dsh/context.ts'
import { addFrozenSection } from '../../../kit/dsh/node/prompt-section.ts'
import { BRIDGE_ID_PREFIX, UPLOAD_FOLDER } from '../constants.ts'

const TEXT = `The user began this conversation on a phone. The screen is small: lead with the answer, keep replies \
short, and avoid wide tables. Markdown, code and TeX are shown; HTML, widgets and diagrams are not. The user cannot see \
the computer's screen or reach its localhost, but can open a file whose path you give. Files from the phone arrive in \
${UPLOAD_FOLDER}/.`

export function addPhonePrompt(ctx: Context): void {
  addFrozenSection(ctx, 'phone_panel', (id) => (id.startsWith(BRIDGE_ID_PREFIX) ? TEXT : undefined))
}
