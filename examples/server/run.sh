#!/usr/bin/env bash
# Installs what is missing, builds the service, and runs it with a Redis of its own until Ctrl-C.
# Arguments go to the service. Without any, it offers some invented laptops.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${POLYELICIT_BUILD:-$root/build/server}
(($# > 0)) || set -- "$root/examples/data/laptops.csv" --max battery,memory,screen --min price,weight

packages=(libhiredis-dev libmicrohttpd-dev)
command -v redis-server >/dev/null || packages+=(redis-server)
"$root/examples/install-missing.sh" "${packages[@]}"
echo "Building in $build" >&2
cmake -S "$root" -B "$build" -DPOLYELICIT_BUILD_SERVER=ON >/dev/null
cmake --build "$build" --target polyelicit_server --parallel "$(nproc)" >/dev/null

# This Redis listens only on a socket in a private folder, and writes nothing to disk.
folder=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -r "$folder"' EXIT
redis-server --port 0 --unixsocket "$folder/redis" --dir "$folder" --save '' \
    --maxmemory 256mb --maxmemory-policy volatile-ttl >"$folder/log" &
until [[ -S $folder/redis ]]; do
    if ! kill -0 $! 2>/dev/null; then
        cat "$folder/log" >&2
        exit 1
    fi
    sleep 0.05
done
"$build/examples/server/polyelicit_server" --redis "$folder/redis" "$@" &
wait $!
