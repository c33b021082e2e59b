// Most visits open none of these, so they load on demand.
export { FileViewer } from './files/FileViewer.tsx'
export { DeviceSheet } from './options/DeviceSheet.tsx'
export { OptionsSheet } from './options/OptionsSheet.tsx'
export { UnlockSheet } from './pairing/UnlockSheet.tsx'
