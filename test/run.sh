#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to CMake.
# The example service's tests need redis-server and chromium, which this leaves to you: without
# them they are skipped, unless CI=true.
set -euo pipefail
cd "$(dirname "$0")/.."
export POLYELICIT_BUILD=${POLYELICIT_BUILD_ROOT:-$PWD/build}/test
export POLYELICIT_LIBRARY=$POLYELICIT_BUILD/lib/libpolyelicit.so

examples/install-missing.sh libcmocka-dev libhiredis-dev libmicrohttpd-dev python3-pandas \
    python3-pytest
cmake -S . -B "$POLYELICIT_BUILD" -DPOLYELICIT_BUILD_TESTS=ON -DPOLYELICIT_BUILD_SERVER=ON "$@"
cmake --build "$POLYELICIT_BUILD" --parallel "$(nproc)"
ctest --test-dir "$POLYELICIT_BUILD" --parallel "$(nproc)" --output-on-failure --no-tests=error
# Debian's Python, which is the one that has the packages above.
for tests in examples/python/tests test/server; do
    PYTHONPATH=examples/python "${PYTHON:-/usr/bin/python3}" -m pytest -q -rsf --tb=short $tests
done
