#!/usr/bin/env bash
# Usage: run.sh [--record]
# Counts instructions on emulated microcontrollers, writes build/mcu-bench.json, and fails if a figure
# misses its target or has grown. docs/performance.md has the method.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=build/mcu-bench

flash_of() {
  arm-none-eabi-size "$1" | awk 'NR == 2 { print $1 + $2 }'
}

# configure FOLDER TOOLCHAIN OPTION...
configure() {
  cmake -S . -B "$out/$1" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/toolchains/$2.cmake" \
    -DWEFT_TOOLS=OFF -DWEFT_BENCH=ON "${@:3}" >/dev/null
}

# weigh FOLDER SUFFIX: prints the flash of each firmware.
weigh() {
  local program
  cmake --build "$out/$1" --target empty flash_basic flash_2d flash_3d -- --quiet >&2
  for program in flash_basic flash_2d flash_3d; do
    echo "m4 $program$2 $(($(flash_of "$out/$1/$program") - $(flash_of "$out/$1/empty")))"
  done
}

# measure CPU TOOLCHAIN PROGRAM...: prints lines of CPU FIGURE VALUE.
measure() {
  local cpu=$1 program
  configure "$1" "$2"
  shift 2
  for program; do
    : >"$out/$cpu/$program.txt"
    if ! cmake --build "$out/$cpu" --target "run-$program" >"$out/$cpu/build.log"; then
      cat "$out/$cpu/build.log" "$out/$cpu/$program.txt" >&2
      return 1
    fi
    sed "s/^/$cpu /" "$out/$cpu/$program.txt"
  done
}

mkdir -p "$out"
{
  measure m4 cortex-m4f pixels
  measure rv32 rv32imc pixels
} >"$out/pixels.txt"

awk '$2 !~ "/" {
  printf "{\"row\": \"%s\", \"cpu\": \"%s\", \"instructions_per_pixel\": %s}\n", $2, $1, $3
}' "$out/pixels.txt" >build/mcu-bench.json

{
  measure m4 cortex-m4f frames scenes torus
  weigh m4 ""
  configure m4-fast cortex-m4f -DWEFT_FAST_FORMAT=RGB565BE
  weigh m4-fast /fast
  configure m4-debug cortex-m4f -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-Og
  weigh m4-debug /debug
  measure m4-small cortex-m4f-small pixels scenes |
    awk '$2 ~ /(\/be|_frame)$/ { print "m4", $2 "/small", $3 }'
  weigh m4-small /small
} >"$out/frames.txt"

if [ "${1:-}" = --record ]; then cat "$out/pixels.txt" "$out/frames.txt" >bench/mcu/recorded.txt; fi
awk -f bench/mcu/report.awk bench/mcu/targets.txt bench/mcu/recorded.txt "$out/pixels.txt" "$out/frames.txt"
