#!/bin/sh
# Usage: cross-test.sh [NAME...]
# Runs the checksum under QEMU for each toolchain cmake/toolchains/NAME.cmake; by default, for all.
set -eu
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- cmake/toolchains/*.cmake
for toolchain; do
    name=$(basename "$toolchain" .cmake)
    build=build/cross/$name
    echo "== $name"
    cmake -S . -B "$build" -G Ninja --log-level=WARNING \
        --toolchain "$PWD/cmake/toolchains/$name.cmake" \
        -DWEFT_TOOLS=OFF -DWEFT_TESTS=ON -DWEFT_WERROR=ON
    cmake --build "$build"
    ctest --test-dir "$build" --output-on-failure --no-tests=error
done
