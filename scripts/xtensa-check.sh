#!/bin/sh
# Compiles the core for Xtensa, and fails if an innermost loop of its pixel kernels makes a call.
# The compiler at hand is the ESP8266's. It has less than an ESP32's, so it calls no less.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
# Each of these takes a whole run of pixels, so a loop that calls it is not a loop over pixels.
whole_runs='weft_gather|weft_wrap_all'

rm -rf build/xtensa
mkdir -p build/xtensa
cd build/xtensa

for source in $(cd "$root/src" && find . -name '*.c' | cut -c3-); do
    mkdir -p "$(dirname "$source")"
    xtensa-lx106-elf-gcc -std=c11 -O2 -ffreestanding -Wall -Wextra -Werror \
        -I"$root/include" -I"$root/src" -fdump-rtl-loop2_init-slim-blocks \
        -c "$root/src/$source" -o "${source%.c}.o"
done

# By this pass the compiler has written its own calls, as for division and memcpy, and still knows
# which blocks make each loop.
find pixel -name '*.loop2_init' -exec awk -v allowed="[^a-z_]($whole_runs)[^a-z_]" '
    function judge(   loop, nodes, i) {
        for (loop in blocks) {
            if (loop == 0 || loop in has_inner) continue
            loops++
            for (i = split(blocks[loop], nodes, " "); i > 2; i--) {
                if (!(nodes[i] in calls)) continue
                print name ": an innermost loop calls " calls[nodes[i]]
                failed = 1
            }
        }
        split("", blocks); split("", has_inner); split("", calls)
    }
    /^;; Function/ { judge(); name = $3 }
    /^;; [0-9]+ loops found/ { split("", calls) }
    /^;; Loop [0-9]+$/ { loop = $3 }
    /^;;  depth/ { has_inner[$5] }
    /^;;  nodes:/ { blocks[loop] = $0 }
    /^;; basic block/ { block = $4 + 0 }
    match($0, /call \[[^]]*\]/) && $0 !~ allowed {
        calls[block] = substr($0, RSTART + 5, RLENGTH - 5)
    }
    END {
        judge()
        print loops + 0 " innermost loops read"
        exit failed || !loops
    }
' {} +
