#!/usr/bin/env bash
# Usage: optimize.sh rush <unit> <seconds> | push <unit> <count> [options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

run_program optimize "$@"
