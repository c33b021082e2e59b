const NO_TRAFFIC = [
  // No address but the host's resolves, so whatever the switches below miss goes nowhere.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--disable-breakpad',
]

const NO_PROMPTS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
  // No bar about the other switches.
  '--test-type',
  '--password-store=basic',
  '--use-mock-keychain',
  '--autoplay-policy=no-user-gesture-required',
]

/** The page that holds the state is minimised, and has to answer at once all the same. */
const AWAKE = ['--disable-background-timer-throttling', '--disable-renderer-backgrounding']

const SMALL = [
  '--disable-gpu',
  '--in-process-gpu',
  '--no-unsandboxed-zygote',
  '--disable-default-apps',
  '--disable-component-extensions-with-background-pages',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-features=SpareRendererForSitePerProcess,BackForwardCache,Translate,MediaRouter,OptimizationHints',
]

export function browserFlags(profile: string): string[] {
  return [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--app=data:text/html,',
    // The window would take half a second to fade in.
    '--animation-duration-scale=0',
    ...NO_TRAFFIC,
    ...NO_PROMPTS,
    ...AWAKE,
    ...SMALL,
    // Wayland lets no window stay on top or place itself, but XWayland does.
    ...(process.platform === 'linux' ? [`--ozone-platform=${process.env.DISPLAY ? 'x11' : 'wayland'}`] : []),
    // Chromium refuses to start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
}
