#!/bin/sh
# Usage: build.sh TOOLCHAIN TARGET...
# Builds in build/cross/TOOLCHAIN, with cmake/toolchains/TOOLCHAIN.cmake. Silent unless it fails.
set -eu
cd "$(dirname "$0")/.."
build=build/cross/$1 toolchain=$PWD/cmake/toolchains/$1.cmake
shift

mkdir -p "$build"
if ! { cmake -S . -B "$build" -G Ninja --toolchain "$toolchain" \
    -DWEFT_TOOLS=OFF -DWEFT_FIRMWARE=ON -DWEFT_WERROR=ON &&
    cmake --build "$build" --target "$@"; } >"$build/firmware.log" 2>&1; then
    cat "$build/firmware.log" >&2
    exit 1
fi
