import { fileURLToPath } from 'node:url'

// This module is built into dist/host.
export const WINDOW_FOLDER = fileURLToPath(new URL('../window', import.meta.url))
export const TRAY_FOLDER = fileURLToPath(new URL('../tray', import.meta.url))
