#!/usr/bin/env bash
# As root on Debian or Ubuntu, installs what the tests need and npm does not bring. Anywhere else it does nothing.
set -euo pipefail
[[ $EUID == 0 && -e /etc/debian_version ]] || exit 0

missing=()
command -v lua5.1 >/dev/null || missing+=(lua5.1)
# Ubuntu, told apart by its lsb-release file, has Chromium only as a snap.
if [[ -z ${NANOFRAME_TEST_BROWSER-} && ! -e /etc/lsb-release ]]; then
  command -v chromium-headless-shell chromium >/dev/null || missing+=(chromium-headless-shell)
fi
((${#missing[@]} > 0)) || exit 0
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
