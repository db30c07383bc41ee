#!/bin/sh
# Usage: run.sh [aarch64|armv7-neon [ROW]]
# Counts the instructions of one 320x240 frame under QEMU: NEON, the portable build, and the best
# technique of Debian's pixman. They are instructions, not cycles.
set -eu
cd "$(dirname "$0")/../.."

count() {
    name=$1 architecture=$2 qemu=$3
    shift 3
    build=build/cross/$name # shared with the checksum, to compile the core once
    pixman=$PWD/build/neon-bench/pixman-$architecture
    scripts/unpack-package.sh "$architecture" libpixman-1-dev "$pixman"
    cmake -S . -B "$build" -G Ninja --log-level=WARNING \
        --toolchain "$PWD/cmake/toolchains/$name.cmake" \
        -DWEFT_TOOLS=OFF -DWEFT_BENCH=ON -DWEFT_WERROR=ON -DPIXMAN_ROOT="$pixman" >&2
    cmake --build "$build" --target neon-bench >&2
    echo "== $name"
    cc -O2 -shared -fPIC -o "$build/plugin.so" bench/neon/plugin.c
    "$qemu" -plugin "$build/plugin.so" "$build/neon-bench" "$@" >"$build/counts.txt"
    awk -f bench/neon/report.awk "$build/counts.txt"
}

only=${1:-}
[ $# -eq 0 ] || shift
case $only in
"" | aarch64 | armv7-neon) ;;
*) echo "Usage: run.sh [aarch64|armv7-neon [ROW]]" >&2 && exit 2 ;;
esac
[ "$only" = armv7-neon ] || count aarch64 arm64 qemu-aarch64 "$@"
[ "$only" = aarch64 ] || count armv7-neon armhf qemu-arm "$@"
