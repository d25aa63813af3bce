#!/usr/bin/env bash
# Installs whichever Debian packages are missing: those that build the library and the command,
# and any that are named as arguments.
set -euo pipefail

packages=(build-essential cmake liblpsolve55-dev libqhull-dev libcsv-dev libjansson-dev "$@")
if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here. Going on as if these were installed: ${packages[*]}" >&2
    exit 0
fi

missing=()
for package in "${packages[@]}"; do
    if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) != ?i* ]]; then
        missing+=("$package")
    fi
done
if ((${#missing[@]} > 0)); then
    echo "Installing ${missing[*]}" >&2
    apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update </dev/null >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2
fi
