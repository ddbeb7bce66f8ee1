# Shared by the scripts beside it, which stand in scripts/sc2 of a checkout or at the root of project.zip.
here="$(CDPATH='' cd -- "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)"

in_checkout() { [[ ! -d "$here/resources" ]]; }

if in_checkout; then root="$here/../.."; else root="$here"; fi
program="$root/out/sc2/sc2.mjs"

if ! command -v node >/dev/null; then
  echo 'Node.js 20.19 or later is needed, and is not on the PATH.' >&2
  exit 2
fi

# Standard output is kept for the log.
build_program() (
  cd "$root"
  [[ -d node_modules ]] || npm ci --ignore-scripts
  npx tsx scripts/pack-sc2.ts --program-only
) >&2

run_program() {
  if in_checkout && [[ ! -f "$program" ]]; then build_program; fi
  exec node "$program" "$@"
}
