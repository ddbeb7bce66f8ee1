appId: app.nanoframe.planner
productName: Nanoframe
icon: resources/icon.png
artifactName: Nanoframe-${version}-${os}-${arch}.${ext}
publish: null

files:
  - out/**
  - resources/icon.png
  - resources/sc2-tech-tree.csv
  - "!node_modules/better-sqlite3-node20/**"
  - "!node_modules/better-sqlite3/{deps,src}/**"
# better-sqlite3 13 ships Node-API binaries, which Electron loads as they are.
npmRebuild: false
# Worker threads cannot load from an asar, and they import most of the package, WebAssembly included.
asar: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature, without which Apple silicon will not start the app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: nanoframe
    name: Nanoframe plan
    mimeType: application/x-nanoframe-plan
  - ext: nanolib
    name: Nanoframe library
    mimeType: application/x-nanoframe-library

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

linux:
  target: AppImage
  category: Utility

mac:
  target: dmg
  category: public.app-category.utilities
  # Signed ad hoc: there is no developer certificate, and the hardened runtime needs one.
  identity: "-"
  hardenedRuntime: false
