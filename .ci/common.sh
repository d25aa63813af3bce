# shellcheck shell=bash
# What the scripts here share. Each can be run alone, once .ci/install has been.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export POLYELICIT_BUILD_ROOT=${POLYELICIT_BUILD_ROOT:-$PWD/build}
export PYTHON=${PYTHON:-/usr/bin/python3}
export CMAKE_GENERATOR=Ninja

# sources PATTERN...: the project's files, committed or not.
sources() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

# configure NAME OPTION...: sets $build to that build's folder.
configure() {
    build=$POLYELICIT_BUILD_ROOT/$1
    cmake -S . -B "$build" --log-level=WARNING -DPOLYELICIT_WERROR=ON "${@:2}" >/dev/null
}

# The same with clang, and with the least optimisation that keeps instrumented code quick.
configure_clang() {
    configure "$@" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-g -O1"
}

# run_tests LABELS
run_tests() {
    ctest --test-dir "$build" --label-regex "$1" --parallel "$(nproc)" --output-on-failure \
        --no-tests=error
}
