#!/bin/sh
# Usage: run.sh [cortex-m4f|rv32imc|cortex-m0]
# Runs the demo firmware under QEMU, which prints the terminal to give to `weft device`.
set -eu
cd "$(dirname "$0")/.."
target=${1:-cortex-m4f}

firmware/build.sh "$target" firmware
# shellcheck disable=SC2046 # the file holds a command line
exec $(cat "build/cross/$target/emulator.txt") "build/cross/$target/firmware.elf"
