#!/usr/bin/env bash
# Installs what is missing, builds, and helps you choose among some invented laptops.
# Arguments go to `polyelicit ask`.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=${POLYELICIT_BUILD_ROOT:-$root/build}/try

"$root/examples/install-missing.sh"
echo "Building in $build" >&2
cmake -S "$root" -B "$build" >/dev/null
cmake --build "$build" --parallel "$(nproc)" >/dev/null
exec "$build/examples/cli/polyelicit" ask "$root/examples/data/laptops.csv" \
    --max battery,memory,screen --min price,weight "$@"
