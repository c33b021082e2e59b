import * as Type from 'typebox'

const ABSOLUTE_PATH = '(~($|[\\\\/])|/|[A-Za-z]:[\\\\/]|\\\\\\\\)'
const optionalPath = Type.String({ default: '', pattern: `^($|${ABSOLUTE_PATH})`, description: 'a full path, or ""' })

const seconds = (usual: number): Type.TInteger =>
  Type.Integer({
    default: usual,
    minimum: 1,
    maximum: 86_400,
    description: 'a whole number of seconds from 1 to 86400',
  })

export const bridgeSettings = Type.Object({
  enabled: Type.Boolean({ default: true }),
  port: Type.Integer({ default: 19388, minimum: 1, maximum: 65535, description: 'a whole number from 1 to 65535' }),
  /** Whether other machines can connect, and how. This machine always can, by plain HTTP. */
  network: Type.Enum(['off', 'https', 'http'], { default: 'off', description: '"off", "https" or "http"' }),
  /** Which of this machine's addresses goes into the QR code. Empty picks the likeliest. */
  address: Type.String({ default: '', maxLength: 253 }),
  publicUrl: Type.String({
    default: '',
    pattern: '^([Hh][Tt][Tt][Pp][Ss]?://([\\w.-]+|\\[[\\da-fA-F:]+\\])(:\\d{1,5})?(/bridge)?/?)?$',
    description: 'an address with no path, such as "https://dsh.example.com", or ""',
  }),
  certificateFile: optionalPath,
  keyFile: optionalPath,
  permission: Type.Enum(['read-only', 'workspace-write'], {
    default: 'read-only',
    description: '"read-only" or "workspace-write"',
  }),
  /** Empty means the host's default. */
  model: Type.String({ default: '', pattern: '^([^/]+/.+)?$', description: '"provider/model", or ""' }),
  reasoningEffort: Type.String({ default: '', maxLength: 100 }),
  /** Where chat apps begin their conversations. Empty means the oldest workspace. */
  workspace: optionalPath,
  approvalSeconds: seconds(120),
  questionSeconds: seconds(3600),
  /** Folders that phones may browse besides the workspaces. */
  roots: Type.Array(Type.String({ pattern: `^${ABSOLUTE_PATH}`, description: 'a full path' }), { default: [] }),
  /** Push services besides those of the big browsers, as host names. */
  pushHosts: Type.Array(Type.String(), { default: [] }),
})

export type BridgeSettings = Type.Static<typeof bridgeSettings>
