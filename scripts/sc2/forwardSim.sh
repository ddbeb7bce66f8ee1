#!/usr/bin/env bash
# Usage: forwardSim.sh <terran|protoss|zerg> <buildlistFile> [options]
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

run_program simulate "$@"
