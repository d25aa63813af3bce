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

# Everything that there is to compile, by clang, under AddressSanitizer and
# UndefinedBehaviorSanitizer, counting lines. The linter and the fuzzers share this build.
configure_address() {
    configure address -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_FLAGS="-O1 -fprofile-instr-generate -fcoverage-mapping" \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DPOLYELICIT_SANITIZE=address,undefined \
        -DPOLYELICIT_BUILD_TESTS=ON -DPOLYELICIT_BUILD_SERVER=ON -DPOLYELICIT_BUILD_FUZZERS=ON \
        -DPOLYELICIT_WITH_GLPK=ON
    export LLVM_PROFILE_FILE=/dev/null
}

run_tests() {
    ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}
