name: Desktop

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run build
      - name: Get Electron's binary
        run: node node_modules/electron/install.js

      # Playwright needs the inspector, which the installers' fuses turn off, so it runs on the plain build.
      - name: Specs in Electron
        if: runner.os != 'Linux'
        run: npx playwright test --project electron
      - name: Specs in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --server-args="-screen 0 2560x1440x24" npx playwright test --project electron
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: Nanoframe-${{ runner.os }}
          path: |
            dist/*.exe
            dist/*.AppImage
            dist/*.dmg
          if-no-files-found: error
