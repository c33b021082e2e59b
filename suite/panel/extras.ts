// One bundle, not two, because each further split makes the panel's first load larger.
export * from '../../plugins/openai-bridge/panel/rare-sheets.ts'
export { SideSheet } from '../../plugins/quote-ask/panel/index.tsx'
