#!/bin/sh
# Compiles the core for Xtensa, and fails if an innermost loop of its pixel kernels makes a call.
# Those that do not run over pixels are listed in xtensa-loops.txt.
# The compiler at hand is the ESP8266's. It has less than an ESP32's, so it calls no less.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
excused=$(awk '!/^#/ { print $1 }' scripts/xtensa-loops.txt | paste -sd '|')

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
find pixel -name '*.loop2_init' -exec awk -v excused="^($excused)([.]|\$)" '
    function judge(   loop, nodes, i) {
        for (loop in blocks) {
            if (loop == 0 || loop in has_inner || name ~ excused) continue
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
    match($0, /call \[[^]]*\]/) {
        calls[block] = substr($0, RSTART + 5, RLENGTH - 5)
    }
    END {
        judge()
        print loops + 0 " innermost loops read"
        exit failed || !loops
    }
' {} +
