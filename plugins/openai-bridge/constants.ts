export const PLUGIN = 'openai-bridge'

export const PANEL_PATH = '/bridge'
export const API_PATH = `${PANEL_PATH}/api`

/** The host's page shows the setup card when its address ends in this. */
export const SETUP_HASH = '#sidekick-setup'

/** The id of every conversation that the bridge begins starts so, which is all that marks it as one. */
export const BRIDGE_ID_PREFIX = 'session-bridge-'

/** The same for a conversation that an API key begins. The key's id comes next. */
export const API_ID_PREFIX = 'session-api-'

export const AGENT_MODEL = 'dsh-agent'
/** The model alone, for an app whose own requests we do not recognise. It is not listed. */
export const PLAIN_MODEL = 'dsh-plain'
export const TOKEN_VARIABLE = 'DSH_OPENAI_BRIDGE_TOKEN'

export const UPLOAD_FOLDER = '_inbox'
export const MAX_PATHS_ASKED = 200
export const MAX_UPLOAD_BYTES = 50 * 1024 * 1024

/** In UTF-16 code units. */
export const MAX_MESSAGE_LENGTH = 200_000

export const MAX_WRONG_CODES = 5
export const PAIRING_MS = 10 * 60_000
export const UNLOCK_CODE_MS = 3 * 60_000
export const UNLOCKED_MS = 60 * 60_000

/** A page that is on screen says so this often. */
export const PRESENCE_MS = 10_000
