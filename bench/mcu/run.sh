#!/usr/bin/env bash
# Counts instructions on emulated microcontrollers, writes build/mcu-bench.json, and fails if a
# figure misses its target. docs/performance.md has the method.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=build/mcu-bench

flash_of() {
  arm-none-eabi-size "$1" | awk 'NR == 2 { print $1 + $2 }'
}

# measure CPU TOOLCHAIN PROGRAM...: prints lines of CPU FIGURE VALUE.
measure() {
  local cpu=$1 toolchain=$2 program
  shift 2
  cmake -S . -B "$out/$cpu" -G Ninja -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/toolchains/$toolchain.cmake" \
    -DWEFT_TOOLS=OFF -DWEFT_BENCH=ON >/dev/null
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
  measure m4 cortex-m4f frames scenes torus firmware firmware_3d empty
  echo "m4 flash_bytes $(($(flash_of "$out/m4/firmware") - $(flash_of "$out/m4/empty")))"
  echo "m4 flash_3d_bytes $(($(flash_of "$out/m4/firmware_3d") - $(flash_of "$out/m4/firmware")))"
} >"$out/frames.txt"

awk -f bench/mcu/report.awk bench/mcu/targets.txt "$out/pixels.txt" "$out/frames.txt"
