#!/bin/sh
# Usage: sanitize.sh SANITIZERS [LABEL]
# Runs the tests, or those with a CTest label, under Clang's -fsanitize=SANITIZERS.
set -eu
cd "$(dirname "$0")/.."
scripts/setup.sh build test lint

build=build/sanitize-${1%%,*}
flags="-O1 -gline-tables-only -fsanitize=$1 -fno-sanitize-recover=all"
label=${2:-}
# The address sanitizer's build also has the counters that guide libFuzzer.
fuzz=OFF
case $1 in *address*) fuzz=ON flags="$flags -fsanitize-coverage=inline-8bit-counters,pc-table" ;; esac
CC=clang CXX=clang++ cmake -S . -B "$build" -G Ninja --log-level=WARNING -DWEFT_TESTS=ON -DWEFT_INSTALL=OFF \
    -DWEFT_FUZZ=$fuzz -DCMAKE_BUILD_TYPE=Sanitize -DCMAKE_C_FLAGS="$flags" -DCMAKE_CXX_FLAGS="$flags"
cmake --build "$build" --target "${label:+tests-}${label:-all}"
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)" \
    ${label:+--label-regex "$label"}
