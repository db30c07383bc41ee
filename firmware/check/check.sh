#!/bin/sh
# Usage: check.sh [TOOLCHAIN...]
# Compares each target's frames with the host's, and measures each board with `weft device`.
set -eu
cd "$(dirname "$0")/../.."

fail() {
    echo "$target: $*" >&2
    exit 1
}

stop_emulator() {
    [ -z "$emulator" ] || kill -KILL "$emulator"
    emulator=
}

# Holding the terminal open saves QEMU a second of looking for each new client.
start_emulator() {
    firmware/run.sh "$target" >"$build/emulator.log" 2>&1 &
    emulator=$!
    for _ in $(seq 100); do
        port=$(grep -so '/dev/pts/[0-9]*' "$build/emulator.log") && break
        sleep 0.1
    done
    [ -n "$port" ] || fail "QEMU did not start: $(cat "$build/emulator.log")"
    command exec 3<>"$port"
}

device() {
    build/weft device --timeout 30 "$port" "$@"
}

# fails_with TEXT REQUEST...
fails_with() {
    text=$1
    shift
    ! device "$@" 2>"$build/error.txt" || fail "$1 did not fail"
    grep -q "$text" "$build/error.txt" || fail "$1: $(cat "$build/error.txt")"
}

check_probe() {
    start_emulator
    printf 'noise \377\001 weft with no end of line' >&3
    device profile | grep '^command ' || fail "the profile has no commands"
    device screenshot "$build/screenshot.png"
    fails_with 'too long' scene "$(printf '%0120d' 0)"
    fails_with 'no scene has this name' scene nowhere
    if [ "$programme" = full ]; then
        device scene effects
        device profile | grep '^program  *sprite ' || fail "the profile has no scene nodes"
    fi
    device sweep
    kill -STOP "$emulator"
    fails_with 'no answer' stats --timeout 1
    (sleep 0.5 && kill -KILL "$emulator") &
    emulator=
    fails_with unplugged stats
}

check_board() {
    firmware/build.sh "$target" firmware
    size "$build/firmware.elf"
    ! readelf -sW "$build/firmware.elf" | grep -Ew 'malloc|sbrk' || fail "it links a heap"
    check_probe
}

emulator=
trap stop_emulator EXIT
cmake -S . -B build -G Ninja --log-level=WARNING -DWEFT_FIRMWARE=ON
cmake --build build --target weft_command firmware-compare

[ $# -gt 0 ] || set -- cortex-m4f cortex-m4f-small rv32imc cortex-m0 mips-big-endian
for target; do
    echo "== $target"
    build=build/cross/$target programme=full
    [ "$target" != cortex-m0 ] || programme=small
    rm -f "$build/recording.bin" "$build/emulator.log"
    firmware/build.sh "$target" firmware-recording
    build/firmware-compare "$programme" "$build/recording.bin"
    [ ! -f "$build/emulator.txt" ] || check_board
done
