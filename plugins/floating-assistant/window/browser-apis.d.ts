// The parts of Chromium's own APIs that the window uses.

declare const documentPictureInPicture: {
  requestWindow(options: {
    width: number
    height: number
    disallowReturnToOpener: boolean
  }): Promise<Window & typeof globalThis>
}

declare const chrome: {
  commands: { onCommand: { addListener(listener: (command: string) => void): void } }
  windows: {
    getAll(): Promise<{ id: number; alwaysOnTop: boolean }[]>
    update(id: number, change: { left?: number; top?: number; focused?: boolean }): Promise<unknown>
  }
}
