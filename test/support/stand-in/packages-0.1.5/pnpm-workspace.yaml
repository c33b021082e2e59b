nodeLinker: hoisted
# The peers that are not listed give only types.
autoInstallPeers: false
ignoredBuiltDependencies:
  - koffi
