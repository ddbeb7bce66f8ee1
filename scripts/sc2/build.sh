#!/usr/bin/env bash
# Builds the program in a checkout. In project.zip it is built already, and only Node is checked.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if in_checkout; then build_program; fi
node "$program" --help >/dev/null
